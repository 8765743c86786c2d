/** The errors that end a command with one line. Bad usage or input is the library's BadInputException. */
@NullMarked
package merge2048.errors;

import org.jspecify.annotations.NullMarked;
