/** A user's code: compiles, loads and watches kernels, and runs and checks whole programs as a judge does. */
@NullMarked
package merge2048.usercode;

import org.jspecify.annotations.NullMarked;
