/** Checks a program's answers against the rules, and explains a wrong one. */
@NullMarked
package merge2048.usercode.judge;

import org.jspecify.annotations.NullMarked;
