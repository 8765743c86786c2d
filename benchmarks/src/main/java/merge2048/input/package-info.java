/** What a user types and saves: names, text files and boards, and the errors that they can cause. */
@NullMarked
package merge2048.input;

import org.jspecify.annotations.NullMarked;
