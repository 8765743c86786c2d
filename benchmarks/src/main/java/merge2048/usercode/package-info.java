/** Compiles, loads and watches a user's kernels. */
@NullMarked
package merge2048.usercode;

import org.jspecify.annotations.NullMarked;
