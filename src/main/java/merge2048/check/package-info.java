/** The rules of the game, and the check of a kernel against them. */
@NullMarked
package merge2048.check;

import org.jspecify.annotations.NullMarked;
