/** Decides which files may be replaced, and saves them. */
@NullMarked
package merge2048.results.files;

import org.jspecify.annotations.NullMarked;
