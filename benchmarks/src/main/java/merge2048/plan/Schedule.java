package merge2048.plan;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How many rounds a run has. Unless the user gives a number, a slow machine gets fewer, so that a run takes a known time.
 * Only the clock decides that, never the scores: stopping once the result looks good would spoil the intervals.
 *
 * @param unrecorded JMH's {@code -wf}: rounds that come first and count for nothing
 * @param budget no round beyond the {@code fewest} is begun that would end later than this
 */
public record Schedule(int unrecorded, int fewest, int most, Duration budget) {
    /** {@code rounds} is {@code -f}, or null. The budget covers all of a run, its checks included. */
    public static Schedule of(Plan plan, @Nullable Integer rounds, int unrecorded, boolean quick) {
        if (rounds != null) {
            return new Schedule(unrecorded, Math.max(rounds, 1), Math.max(rounds, 1), Duration.ZERO);
        }
        boolean cold = plan.fields().stream()
                .allMatch(field -> field.task().benchmark().isCold());
        // For the seven kernels of the default job that is 140 s, or 35 s when quick; for their two cold jobs, 105 s.
        Duration perRow = Duration.ofMillis((cold ? 7_500 : 20_000) / (quick ? 4 : 1));
        Duration budget = perRow.multipliedBy(Math.max(plan.rows(), 2));
        return quick ? new Schedule(unrecorded, 3, 4, budget) : new Schedule(unrecorded, 6, 16, budget);
    }

    /** The number of rounds that the run will have, if each takes as long as the {@code finished} ones did. */
    public int expectedRounds(int finished, Duration elapsed, Duration perRound) {
        if (finished == 0 || perRound.isZero()) {
            return most;
        }
        long affordable = finished + Math.max(0, budget.minus(elapsed).dividedBy(perRound));
        return (int) Math.max(fewest, Math.min(most, affordable));
    }
}
