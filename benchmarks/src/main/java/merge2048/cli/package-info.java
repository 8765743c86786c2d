/** The commands of benchmarks.jar, and all that they show on the terminal. */
@NullMarked
package merge2048.cli;

import org.jspecify.annotations.NullMarked;
