/** Builds a user's whole program, and runs it on one board as an online judge does. */
@NullMarked
package merge2048.usercode.programs;

import org.jspecify.annotations.NullMarked;
