package merge2048.results.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import merge2048.results.Result;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;

/** Numbers as people read them. */
final class NumberText {
    private NumberText() {}

    /** Three significant digits, or all those before the point. */
    static String number(double value) {
        if (value >= 100) {
            return String.format(Locale.ROOT, "%.0f", value);
        }
        BigDecimal rounded = new BigDecimal(value, new MathContext(3));
        return rounded.setScale(rounded.scale() + 3 - rounded.precision()).toPlainString();
    }

    static String interval(Ratio ratio) {
        return ratio.hasInterval() ? number(ratio.low()) + " to " + number(ratio.high()) : "unknown";
    }

    static String percent(double ratio) {
        return String.format(Locale.ROOT, "%+.1f%%", 100 * (ratio - 1));
    }

    static String percentInterval(Ratio ratio) {
        return ratio.hasInterval() ? percent(ratio.low()) + " to " + percent(ratio.high()) : "unknown";
    }

    /** As {@code 4}, or {@code 5-7} where it ties with others. */
    static String rank(Standing standing) {
        return standing.bestRank() + (standing.worstRank() == standing.bestRank() ? "" : "-" + standing.worstRank());
    }

    /** Whole bytes, since a fraction is noise; empty where the run did not count them. */
    static String bytes(Result result) {
        return result.bytesPerOperation().stream()
                .mapToObj(bytes -> String.format(Locale.ROOT, "%.0f", bytes))
                .findFirst()
                .orElse("");
    }
}
