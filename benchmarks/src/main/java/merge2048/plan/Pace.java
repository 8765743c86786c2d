package merge2048.plan;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import merge2048.plan.RunSettings.IterationOverrides;
import merge2048.results.Mode;

/**
 * How long one fork warms up and is measured, in JMH's terms.
 *
 * @param untilSteady whether a fork goes on warming up after its {@code warmUps}, until its JIT has settled
 * @param inTurns whether iterations are cut into short turns. If not, each turn is a whole iteration.
 * @param timeout how far a turn may overrun before its fork counts as hung
 */
public record Pace(
        int warmUps,
        Duration warmUpTime,
        boolean untilSteady,
        int iterations,
        Duration iterationTime,
        boolean inTurns,
        Duration timeout) {

    /** Short enough that neighbouring turns meet the same machine, and long enough that waking up costs little. */
    private static final double TURN_NANOS = 10e6;

    private static final Duration USUAL_TIMEOUT = Duration.ofSeconds(20);

    /** A turn ends only between operations. This is some ten times what the slowest built-in kernel needs. */
    private static final double NANOS_PER_CELL = 400;

    static Pace of(Task task, int contestants, RunSettings settings) {
        IterationOverrides user = settings.overrides();
        boolean inTurns = settings.allowsTurns();
        Duration timeout = requireNonNullElse(settings.timeout(), usualTimeout(task, settings.batchSize()));
        if (task.benchmark().timesFirstCall()) {
            return new Pace(0, Duration.ZERO, false, 1, Duration.ZERO, inTurns, timeout);
        }
        boolean programs = task.benchmark().timesPrograms();
        boolean untilSteady = inTurns && !programs && user.warmUps() == null;
        if (task.job().mode() == Mode.SINGLE_SHOT) { // an iteration is one call, so a kernel needs many
            int warmUps = requireNonNullElse(user.warmUps(), programs ? 1 : untilSteady ? 0 : 2000);
            int iterations = requireNonNullElse(user.iterations(), programs ? 4 : 30);
            return new Pace(warmUps, Duration.ZERO, untilSteady, iterations, Duration.ZERO, inTurns, timeout);
        }
        return new Pace(
                requireNonNullElse(user.warmUps(), !inTurns ? 8 : user.warmUpTime() == null ? 0 : 4),
                requireNonNullElse(user.warmUpTime(), Duration.ofMillis(250)),
                untilSteady,
                requireNonNullElse(user.iterations(), 3),
                requireNonNullElse(user.iterationTime(), usualIterationTime(contestants, settings)),
                inTurns,
                timeout);
    }

    /**
     * The JIT compiles each fork a little differently, so many short forks tell more than a few long ones. Two or three
     * contestants are usually versions of one kernel, whose small gap also needs the machine's noise averaged out.
     */
    private static Duration usualIterationTime(int contestants, RunSettings settings) {
        if (!settings.allowsTurns() || settings.overrides().iterations() != null) {
            return Duration.ofMillis(200);
        }
        return Duration.ofMillis(settings.quick() ? 40 : contestants > 3 ? 60 : 100);
    }

    private static Duration usualTimeout(Task task, int batchSize) {
        double cells = Math.pow(task.pool().size(), 2) * Math.pow(4, task.depth()) * batchSize;
        return USUAL_TIMEOUT.plusNanos((long) (NANOS_PER_CELL * cells));
    }

    public int turnsPerIteration() {
        return inTurns ? (int) Math.max(1, Math.round((double) iterationTime.toNanos() / TURN_NANOS)) : 1;
    }

    public Duration turn() {
        return Duration.ofNanos(iterationTime.toNanos() / turnsPerIteration());
    }
}
