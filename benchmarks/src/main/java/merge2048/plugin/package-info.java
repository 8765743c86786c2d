/** Compiles, loads and watches a user's kernels. */
@NullMarked
package merge2048.plugin;

import org.jspecify.annotations.NullMarked;
