package merge2048.timing;

import java.time.Duration;
import merge2048.results.Job;
import merge2048.results.Pace;
import merge2048.results.Pace.Phase;

/** Chooses a job's pace and timeout, where the user's flags leave them open. */
final class PaceChoice {
    /** Much less would not repay a fork's start, and much more would leave too few forks. */
    private static final Duration USUAL_ITERATION = Duration.ofMillis(150);

    private static final Duration QUICK_ITERATION = Duration.ofMillis(50);
    private static final int USUAL_ITERATIONS = 3;
    private static final Duration USUAL_WARM_UP = Duration.ofMillis(250);
    private static final int USUAL_WARM_UPS = 4;
    private static final int PROCESSES_PER_FORK = 4;
    private static final Duration USUAL_TIMEOUT = Duration.ofSeconds(20);

    /** JMH's own default. It is for batches, which can be of any length. */
    private static final Duration TIMEOUT_OF_BATCHES = Duration.ofMinutes(10);

    /** A turn ends only between operations. This is some ten times what the slowest built-in kernel needs. */
    private static final double NANOS_PER_CELL = 400;

    private PaceChoice() {}

    static Pace of(Job job, Request request) {
        JmhFlags.Iterations warmUp = request.jmh().warmUp();
        JmhFlags.Iterations measurement = request.jmh().measurement();
        return switch (job.ours().orElseThrow().kind()) {
            case FIRST_CALL -> new Pace(Phase.NONE, false, Phase.calls(1));
            case PROCESS ->
                new Pace(
                        Phase.calls(warmUp.count().orElse(1)),
                        false,
                        Phase.calls(measurement.count().orElse(PROCESSES_PER_FORK)));
            case WARM -> {
                Duration usual = request.length().quick() ? QUICK_ITERATION : USUAL_ITERATION;
                Phase measured = new Phase(
                        measurement.count().orElse(USUAL_ITERATIONS),
                        measurement.time().orElse(usual));
                Phase fixedWarmUp = new Phase(
                        warmUp.count().orElse(USUAL_WARM_UPS), warmUp.time().orElse(USUAL_WARM_UP));
                yield new Pace(
                        warmUp.isGiven() ? fixedWarmUp : Phase.NONE,
                        warmUp.count().isEmpty(),
                        measured);
            }
        };
    }

    /** How long a turn may take, or an iteration of JMH's may overrun, before its fork counts as hung. */
    static Duration timeout(Job job, JmhFlags jmh) {
        double cellsMoved = Math.pow(job.number("size", 1), 2) * Math.pow(4, job.number("depth", 1));
        Duration usual = jmh.hasBatches() ? TIMEOUT_OF_BATCHES : USUAL_TIMEOUT;
        return jmh.timeout().orElse(usual.plusNanos((long) (NANOS_PER_CELL * cellsMoved)));
    }
}
