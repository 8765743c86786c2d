package merge2048.timing;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import merge2048.results.stats.StoppingRule;
import org.jspecify.annotations.Nullable;

/**
 * How long a run goes on. Unless the user sets a clock, the answer decides: a slower machine takes longer.
 *
 * @param rule says who needs more rounds; null if all play so many {@code rounds}
 * @param time counted from the start of the program; null without a limit
 */
record Budget(
        @Nullable StoppingRule rule, int rounds, @Nullable Duration time) {
    private static final int ROUNDS_AT_THE_USERS_PACE = 6;
    private static final Duration USUAL_CONTINUATION = Duration.ofMinutes(1);

    static Budget of(Request request) {
        JmhFlags jmh = request.jmh();
        boolean setsIterations = jmh.warmUp().isGiven() || jmh.measurement().isGiven();
        if (jmh.forks().isPresent() || (setsIterations && request.length().time() == null)) {
            return new Budget(
                    null,
                    jmh.forks().orElse(ROUNDS_AT_THE_USERS_PACE),
                    request.length().time());
        }
        if (request.length().time() != null || request.continued() != null) {
            return new Budget(
                    StoppingRule.THOROUGH,
                    0,
                    requireNonNullElse(request.length().time(), USUAL_CONTINUATION));
        }
        return new Budget(request.length().quick() ? StoppingRule.QUICK : StoppingRule.USUAL, 0, null);
    }

    boolean hasFixedRounds() {
        return rule == null;
    }

    /** Whether another round fits, if it takes a quarter longer than the last one did. */
    boolean hasTimeFor(Duration elapsed, Duration previousRound) {
        return time == null || elapsed.toMillis() + previousRound.toMillis() * 5 / 4 <= time.toMillis();
    }
}
