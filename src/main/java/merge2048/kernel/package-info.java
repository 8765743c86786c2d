/** The kernel interface, and the kernels that come with the library. */
@NullMarked
package merge2048.kernel;

import org.jspecify.annotations.NullMarked;
