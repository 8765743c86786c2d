package merge2048.timing;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import merge2048.results.Job;
import merge2048.results.OwnColumns;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * How long our runner warms up and measures one fork, in JMH's terms. An iteration without a time is a single call.
 *
 * @param untilSteady whether a fork goes on warming up after its {@code warmUps}, until its JIT has settled
 * @param timeout how long a turn may take before its fork counts as hung
 */
record Pace(int warmUps, long warmUpNanos, boolean untilSteady, int iterations, long iterationNanos, Duration timeout) {
    /** Short enough that neighbouring turns meet the same machine, and long enough that waking up costs little. */
    private static final long TURN_NANOS = 20_000_000;

    /** Much less would not repay a fork's start, and much more would leave too few forks. */
    private static final TimeValue USUAL_ITERATION = TimeValue.milliseconds(150);

    private static final TimeValue QUICK_ITERATION = TimeValue.milliseconds(50);
    private static final TimeValue USUAL_WARM_UP = TimeValue.milliseconds(250);
    private static final double USUAL_TIMEOUT_NANOS = 20e9;

    /** A turn ends only between operations. This is some ten times what the slowest built-in kernel needs. */
    private static final double NANOS_PER_CELL = 400;

    static Pace of(Job job, Request request) {
        Options user = request.jmh().parsed();
        double cells = Math.pow(job.number("size", 1), 2) * Math.pow(4, job.number("depth", 1));
        TimeValue limit = TimeValue.nanoseconds((long) (USUAL_TIMEOUT_NANOS + NANOS_PER_CELL * cells));
        Duration timeout = Duration.ofNanos(user.getTimeout().orElse(limit).convertTo(NANOSECONDS));
        var warmUps = user.getWarmupIterations();
        var iterations = user.getMeasurementIterations();
        TimeValue usual = request.quick() ? QUICK_ITERATION : USUAL_ITERATION;
        return switch (job.ours().orElseThrow().kind()) {
            case FIRST_CALL -> new Pace(0, 0, false, 1, 0, timeout);
            case PROCESS -> new Pace(warmUps.orElse(1), 0, false, iterations.orElse(4), 0, timeout);
            case WARM ->
                new Pace(
                        warmUps.orElse(user.getWarmupTime().hasValue() ? 4 : 0),
                        user.getWarmupTime().orElse(USUAL_WARM_UP).convertTo(NANOSECONDS),
                        !warmUps.hasValue(),
                        iterations.orElse(3),
                        user.getMeasurementTime().orElse(usual).convertTo(NANOSECONDS),
                        timeout);
        };
    }

    /** How long a turn should take; 0 for a single call. */
    long turnNanos() {
        return Math.min(TURN_NANOS, iterationNanos);
    }

    /** As a result file states it. */
    @Override
    public String toString() {
        String fixed = warmUps == 0 && untilSteady ? "" : " " + times(warmUps, warmUpNanos);
        String steady = untilSteady ? (fixed.isEmpty() ? "" : " and") + " until steady" : "";
        return "warm-up" + fixed + steady + " then " + times(iterations, iterationNanos);
    }

    private static String times(int count, long nanos) {
        return count + " x " + (nanos == 0 ? "one call" : OwnColumns.decimal((double) nanos / 1e6) + " ms");
    }
}
