package merge2048.results.stats;

import java.util.Locale;
import merge2048.results.Result;

/**
 * One contestant's place in a ranking.
 *
 * @param nanos the time of one operation
 * @param bestRank the best place that the data allow, counted from 1
 * @param worstRank the worst such place
 */
public record Standing(ForkTimes times, double nanos, int bestRank, int worstRank, Verdict verdict) {
    /** A place in a word. */
    public enum Verdict {
        /** Faster than every other. */
        FASTEST,
        /** The only one that has a score. */
        ALONE,
        /** One of several that may be the fastest. */
        TIED,
        /** May be the fastest, for all we know: it was timed before it had warmed up. */
        COLD,
        /** Some other is faster. */
        SLOWER;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Result result() {
        return times.result;
    }

    public String name() {
        return result().contestant();
    }
}
