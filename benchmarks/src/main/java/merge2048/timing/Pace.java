package merge2048.timing;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import merge2048.results.Job;
import merge2048.results.OwnColumns;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * How long our runner warms up and measures one fork, in JMH's terms. An iteration without a time is a single call.
 *
 * @param untilSteady whether a fork goes on warming up after its {@code warmUps}, until its JIT has settled
 * @param timeout how long a turn may take before its fork counts as hung
 */
record Pace(
        int warmUps,
        Duration warmUpTime,
        boolean untilSteady,
        int iterations,
        Duration iterationTime,
        Duration timeout) {
    /** Short enough that neighbouring turns meet the same machine, and long enough that waking up costs little. */
    private static final long TURN_NANOS = 20_000_000;

    /** Much less would not repay a fork's start, and much more would leave too few forks. */
    private static final Duration USUAL_ITERATION = Duration.ofMillis(150);

    private static final Duration QUICK_ITERATION = Duration.ofMillis(50);
    private static final Duration USUAL_TIMEOUT = Duration.ofSeconds(20);

    /** A turn ends only between operations. This is some ten times what the slowest built-in kernel needs. */
    private static final double NANOS_PER_CELL = 400;

    static Pace of(Job job, Request request) {
        Options user = request.jmh().parsed();
        double cells = Math.pow(Integer.parseInt(job.param("size")), 2)
                * Math.pow(4, Integer.parseInt(job.params().getOrDefault("depth", "1")));
        Duration timeout =
                orElse(user.getTimeout().orElse(null), USUAL_TIMEOUT.plusNanos((long) (NANOS_PER_CELL * cells)));
        return switch (job.ours().orElseThrow().kind()) {
            case FIRST_CALL -> new Pace(0, Duration.ZERO, false, 1, Duration.ZERO, timeout);
            case PROCESS ->
                new Pace(
                        user.getWarmupIterations().orElse(1),
                        Duration.ZERO,
                        false,
                        user.getMeasurementIterations().orElse(4),
                        Duration.ZERO,
                        timeout);
            case WARM ->
                new Pace(
                        user.getWarmupIterations().orElse(user.getWarmupTime().hasValue() ? 4 : 0),
                        orElse(user.getWarmupTime().orElse(null), Duration.ofMillis(250)),
                        !user.getWarmupIterations().hasValue(),
                        user.getMeasurementIterations().orElse(3),
                        orElse(
                                user.getMeasurementTime().orElse(null),
                                request.quick() ? QUICK_ITERATION : USUAL_ITERATION),
                        timeout);
        };
    }

    private static Duration orElse(@Nullable TimeValue given, Duration usual) {
        return given == null ? usual : Duration.ofNanos(given.convertTo(NANOSECONDS));
    }

    /** How long a turn should take; 0 for a single call. */
    long turnNanos() {
        return Math.min(TURN_NANOS, iterationTime.toNanos());
    }

    /** As a result file states it. */
    @Override
    public String toString() {
        String warmUp =
                warmUps == 0 && untilSteady ? "" : " " + times(warmUps, warmUpTime) + (untilSteady ? " and" : "");
        return "warm-up" + warmUp + (untilSteady ? " until steady" : "") + " then " + times(iterations, iterationTime);
    }

    private static String times(int count, Duration time) {
        return count + " x " + (time.isZero() ? "one call" : OwnColumns.decimal((double) time.toNanos() / 1e6) + " ms");
    }
}
