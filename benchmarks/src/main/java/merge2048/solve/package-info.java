/** Solves a stream of boards. */
@NullMarked
package merge2048.solve;

import org.jspecify.annotations.NullMarked;
