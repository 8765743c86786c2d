/** Finds and loads a user's kernels, and names the one that throws, hangs or exits. */
@NullMarked
package merge2048.usercode.kernels;

import org.jspecify.annotations.NullMarked;
