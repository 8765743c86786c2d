/** The commands of benchmarks.jar, and all that touches the terminal or the user's files. */
@NullMarked
package merge2048.cli;

import org.jspecify.annotations.NullMarked;
