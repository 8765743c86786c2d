/** Checks every kernel and program before anything is timed. */
@NullMarked
package merge2048.precheck;

import org.jspecify.annotations.NullMarked;
