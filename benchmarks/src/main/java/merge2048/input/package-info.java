/** What a user types and saves: the values of options, text files and boards. */
@NullMarked
package merge2048.input;

import org.jspecify.annotations.NullMarked;
