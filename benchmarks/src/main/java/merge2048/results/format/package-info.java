/** Turns result files into runs, and runs into result files. No other package knows their columns or versions. */
@NullMarked
package merge2048.results.format;

import org.jspecify.annotations.NullMarked;
