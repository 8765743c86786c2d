/** The commands of benchmarks.jar. */
@NullMarked
package merge2048.cli;

import org.jspecify.annotations.NullMarked;
