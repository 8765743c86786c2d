package merge2048.plan;

import java.time.Duration;
import merge2048.results.Mode;
import org.jspecify.annotations.Nullable;

/**
 * How long one fork warms up and is measured, in JMH's terms.
 *
 * @param untilSteady whether a fork goes on warming up after its {@code warmUps}, until its JIT has settled
 * @param inTurns whether iterations are cut into short turns. If not, JMH runs them whole, one fork after another.
 */
public record Pace(
        int warmUps,
        Duration warmUpTime,
        boolean untilSteady,
        int iterations,
        Duration iterationTime,
        boolean inTurns) {
    /** Short enough that neighbours in a lap meet the same machine, and long enough that waking up costs little. */
    private static final Duration TURN = Duration.ofMillis(10);

    private static final int SMALL_FIELD = 3;

    /** The user's {@code -wi}, {@code -w}, {@code -i} and {@code -r}, each null unless given. */
    public record Wishes(
            @Nullable Integer warmUps,
            @Nullable Duration warmUpTime,
            @Nullable Integer iterations,
            @Nullable Duration iterationTime) {
        public static final Wishes NONE = new Wishes(null, null, null, null);
    }

    public static Pace of(Task task, int contestants, Wishes wishes, boolean quick, boolean inTurns) {
        if (task.benchmark().timesFirstCall()) {
            return new Pace(0, Duration.ZERO, false, 1, Duration.ZERO, inTurns);
        }
        boolean untilSteady = inTurns && wishes.warmUps == null;
        if (task.job().mode() == Mode.SINGLE_SHOT) { // an iteration is one call, so it takes many to say anything
            return new Pace(
                    or(wishes.warmUps, untilSteady ? 0 : 2000),
                    Duration.ZERO,
                    untilSteady,
                    or(wishes.iterations, 30),
                    Duration.ZERO,
                    inTurns);
        }
        // Forks of different kernels differ more than the iterations of one, so a large field is measured briefly, and
        // gets
        // more rounds. A small field is usually versions of one kernel, where the machine's noise is the larger part.
        boolean brief =
                inTurns && contestants > SMALL_FIELD && wishes.iterations == null && wishes.iterationTime == null;
        int usualWarmUps = !inTurns ? 8 : wishes.warmUpTime == null ? 0 : 4;
        return new Pace(
                or(wishes.warmUps, usualWarmUps),
                or(wishes.warmUpTime, Duration.ofMillis(quick ? 200 : 250)),
                untilSteady,
                or(wishes.iterations, 3),
                or(wishes.iterationTime, Duration.ofMillis(quick ? 50 : brief ? 100 : 200)),
                inTurns);
    }

    private static <T> T or(@Nullable T wish, T usual) {
        return wish == null ? usual : wish;
    }

    /** The number of laps in an iteration. In each, every fork has a turn unless it is ahead of time. */
    public int laps() {
        return inTurns ? (int) Math.max(1, iterationTime.plus(TURN.dividedBy(2)).dividedBy(TURN)) : 1;
    }

    public Duration turn() {
        return iterationTime.dividedBy(laps());
    }
}
