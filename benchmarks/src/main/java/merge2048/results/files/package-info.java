/** Saves a run with its ranking, and sees to it that no file of the user's is lost. */
@NullMarked
package merge2048.results.files;

import org.jspecify.annotations.NullMarked;
