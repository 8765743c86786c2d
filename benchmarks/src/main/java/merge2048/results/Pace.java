package merge2048.results;

import java.time.Duration;

/**
 * How long our runner warms up and measures one fork, in JMH's terms.
 *
 * @param untilSteady whether a fork goes on after that warm-up, until its JIT has settled
 */
public record Pace(Phase warmUp, boolean untilSteady, Phase measurement) {
    /** So many iterations of this time each. An iteration without a time is a single call. */
    public record Phase(int iterations, Duration time) {
        public static final Phase NONE = calls(0);

        public static Phase calls(int count) {
            return new Phase(count, Duration.ZERO);
        }

        public double totalNanos() {
            return (double) time.toNanos() * iterations;
        }
    }
}
