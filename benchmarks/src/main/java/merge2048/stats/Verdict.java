package merge2048.stats;

import java.util.Locale;

/** A contestant's place. A leader that others tie with is tied too. */
public enum Verdict {
    FASTEST,
    TIED,
    SLOWER;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
