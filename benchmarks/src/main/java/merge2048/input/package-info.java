/** What a user brings: text files, boards and kernels. */
@NullMarked
package merge2048.input;

import org.jspecify.annotations.NullMarked;
