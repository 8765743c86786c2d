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
        return joined(items, " and ");
    }

    /** As in {@code a, b or c}. */
    static String either(List<String> items) {
        return joined(items, " or ");
    }

    private static String joined(List<String> items, String beforeLast) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : String.join(", ", items.subList(0, last)) + beforeLast + items.get(last);
    }

    /** As in {@code in 3 of 5 jobs}. */
    static String share(int some, int jobs) {
        return some == jobs && jobs > 1 ? "in every job" : "in " + some + " of " + jobs + (jobs > 1 ? " jobs" : " job");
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
