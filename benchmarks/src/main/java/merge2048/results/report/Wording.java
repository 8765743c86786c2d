package merge2048.results.report;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import merge2048.results.Fact;
import merge2048.results.Result;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;

/** Numbers and lists as people read them. */
final class Wording {
    private Wording() {}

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
        return String.format(Locale.ROOT, "%+.1f%%", 100 * (ratio - 1)).replace("-0.0%", "+0.0%");
    }

    static String percentInterval(Ratio ratio) {
        return ratio.hasInterval() ? percent(ratio.low()) + " to " + percent(ratio.high()) : "unknown";
    }

    /** Whole bytes, since a fraction is noise; empty where the run did not count them. */
    static String bytes(Result result) {
        double bytes = result.bytesPerOperation().orElse(Double.NaN);
        return Double.isNaN(bytes) ? "" : String.format(Locale.ROOT, "%.0f", bytes);
    }

    static String rank(Standing row) {
        return row.bestRank() + (row.worstRank() == row.bestRank() ? "" : "-" + row.worstRank());
    }

    static String names(List<Standing> standings) {
        return listed(standings.stream().map(Standing::name).toList());
    }

    /** As in {@code a, b and c}. */
    static String listed(List<String> items) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** The values that some results give for a fact, sorted and each once. A kernel's hash follows its name. */
    static String values(Fact fact, List<Result> results) {
        return results.stream()
                .filter(result -> !result.fact(fact).isEmpty())
                .map(result -> (fact == Fact.KERNEL_HASH ? result.contestant() + " " : "") + result.fact(fact))
                .distinct()
                .sorted()
                .collect(joining(" | "));
    }
}
