package merge2048.results.report;

import java.util.Locale;
import merge2048.results.stats.Comparison;
import merge2048.results.stats.Ratio;

/** Writes ratios as changes, such as {@code +25%} for 1.25. */
record Percent(int decimals) {
    static final Percent WHOLE = new Percent(0);
    static final Percent TENTHS = new Percent(1);

    /** Tenths mean something only where the changes are known to within 5%. */
    static Percent suiting(Comparison comparison) {
        return comparison.changes().stream().allMatch(change -> change.judged().margin() < 0.05) ? TENTHS : WHOLE;
    }

    String of(double ratio) {
        String signed = String.format(Locale.ROOT, "%+." + decimals + "f%%", 100 * (ratio - 1));
        return signed.matches("[-+][0.]+%") ? signed.substring(1) : signed;
    }

    String interval(Ratio ratio) {
        return ratio.hasInterval() ? of(ratio.low()) + " to " + of(ratio.high()) : "unknown";
    }
}
