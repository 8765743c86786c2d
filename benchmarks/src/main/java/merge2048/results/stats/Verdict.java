package merge2048.results.stats;

import java.util.Locale;

/** A contestant's place, in a word. */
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
