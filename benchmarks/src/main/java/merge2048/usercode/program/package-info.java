/** Runs a user's whole solution as a judge does, and searches for a board that it gets wrong. */
@NullMarked
package merge2048.usercode.program;

import org.jspecify.annotations.NullMarked;
