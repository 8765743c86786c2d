package merge2048.plan;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How many rounds a run has. Unless the user gives a number, a slow machine gets fewer, so that a run takes a known time.
 * Only the clock decides that, never the scores: stopping once the result looks good would spoil the intervals.
 *
 * @param unrecorded JMH's {@code -wf}: rounds that come first and count for nothing
 * @param budget no round beyond the {@code fewest} is begun that would end later than this, counted from the start of the program
 */
public record Schedule(int unrecorded, int fewest, int most, Duration budget) {
    /** For the seven kernels of the default job that makes 144 s, and for their two cold jobs 105 s. */
    private static final Duration PER_ROW = Duration.ofMillis(20_500);

    private static final Duration PER_COLD_ROW = Duration.ofMillis(7500);

    /** A field of two is usually two versions of one kernel, whose small gap takes more rounds to find. */
    private static final Duration SHORTEST = Duration.ofSeconds(57);

    /** {@code rounds} is {@code -f}, or null. A user who sets the pace of a fork gets the fewest, and so a known time. */
    public static Schedule of(Plan plan, @Nullable Integer rounds, Pace.Wishes wishes, int unrecorded, boolean quick) {
        int fewest = rounds != null ? Math.max(rounds, 1) : quick ? 3 : 6;
        if (rounds != null || !wishes.equals(Pace.Wishes.NONE)) {
            return new Schedule(unrecorded, fewest, fewest, Duration.ZERO);
        }
        boolean cold = plan.fields().stream()
                .allMatch(field -> field.task().benchmark().timesFirstCall());
        Duration rows = (cold ? PER_COLD_ROW : PER_ROW).multipliedBy(plan.rows());
        Duration budget = rows.compareTo(SHORTEST) < 0 ? SHORTEST : rows;
        return quick
                ? new Schedule(unrecorded, fewest, 4, budget.dividedBy(4))
                : new Schedule(unrecorded, fewest, 24, budget);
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
