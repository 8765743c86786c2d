/** The result model, and its CSV and JSON forms. */
@NullMarked
package merge2048.results;

import org.jspecify.annotations.NullMarked;
