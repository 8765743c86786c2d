/** Rounds, turns and who stays in. It knows a fork only as a {@link merge2048.run.LiveFork} that returns numbers. */
@NullMarked
package merge2048.run;

import org.jspecify.annotations.NullMarked;
