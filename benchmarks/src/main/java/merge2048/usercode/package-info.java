/** What a user's kernels and programs share: compiling Java sources, and naming code by its hash. */
@NullMarked
package merge2048.usercode;

import org.jspecify.annotations.NullMarked;
