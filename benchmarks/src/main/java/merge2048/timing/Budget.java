package merge2048.timing;

import java.time.Duration;
import java.util.stream.Stream;
import merge2048.results.stats.StoppingRule;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.options.Options;

/**
 * How long a run goes on. Unless the user sets a clock, the answer decides: a slower machine takes longer.
 *
 * @param rule says who needs more rounds; null if all play a fixed number
 * @param time counted from the start of the program; null without a limit
 */
public record Budget(
        @Nullable StoppingRule rule,
        int mostRounds,
        @Nullable Duration time) {
    private static final int ANY_NUMBER = Integer.MAX_VALUE;
    private static final int ROUNDS_AT_THE_USERS_PACE = 6;
    private static final Duration USUAL_CONTINUATION = Duration.ofMinutes(1);

    static Budget of(Request request) {
        Options user = request.jmh().parsed();
        if (user.getForkCount().hasValue()) {
            return new Budget(null, user.getForkCount().get(), request.time());
        }
        if (request.time() != null) {
            return new Budget(StoppingRule.THOROUGH, ANY_NUMBER, request.time());
        }
        if (Stream.of(
                        user.getWarmupIterations(),
                        user.getWarmupTime(),
                        user.getMeasurementIterations(),
                        user.getMeasurementTime())
                .anyMatch(flag -> flag.hasValue())) {
            return new Budget(null, ROUNDS_AT_THE_USERS_PACE, null);
        }
        return request.continued() != null
                ? new Budget(StoppingRule.THOROUGH, ANY_NUMBER, USUAL_CONTINUATION)
                : new Budget(request.quick() ? StoppingRule.QUICK : StoppingRule.USUAL, ANY_NUMBER, null);
    }

    /** Whether another round fits, if it takes a little longer than the last one did. */
    boolean hasTimeFor(Duration elapsed, Duration lastRound) {
        return time == null
                || elapsed.plus(lastRound.multipliedBy(5).dividedBy(4)).compareTo(time) <= 0;
    }
}
