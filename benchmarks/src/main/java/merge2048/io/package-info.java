/** A user's files and names on their way in and out, and the errors that they can cause. */
@NullMarked
package merge2048.io;

import org.jspecify.annotations.NullMarked;
