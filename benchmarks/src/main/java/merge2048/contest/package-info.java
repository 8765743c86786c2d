/** Who competes, and on which boards: the users' kernels, the runtimes and the pools. */
@NullMarked
package merge2048.contest;

import org.jspecify.annotations.NullMarked;
