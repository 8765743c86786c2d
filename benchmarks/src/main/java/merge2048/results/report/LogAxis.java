package merge2048.results.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import merge2048.results.stats.Ratio;

/** An axis of ratios. It is logarithmic, so that a 3% gap and a 50-fold one can share a chart. */
record LogAxis(double low, double high) {
    /** A wider interval runs off the axis, and does not squeeze everything else. */
    private static final double WIDEST_INTERVAL = 2;

    /** However close the ratios are, the axis spans this factor, so that it has two ticks. */
    private static final double SHORTEST_RANGE = 1.1;

    /** Each end gets this share of the axis's length as a margin, so that no mark touches it. */
    private static final double MARGIN = 0.04;

    /** A shorter axis gets the margin of one that spans this factor. */
    private static final double SHORTEST_RANGE_FOR_MARGIN = 1.3;

    /** It reaches over 1, over these ratios with their intervals, and over some more values, with a margin at each end. */
    static LogAxis over(List<Ratio> ratios, List<Double> values) {
        DoubleSummaryStatistics span = new DoubleSummaryStatistics();
        span.accept(1);
        values.forEach(span::accept);
        for (Ratio ratio : ratios) {
            double reach = Math.min(reach(ratio), WIDEST_INTERVAL);
            span.accept(ratio.value() / reach);
            span.accept(ratio.value() * reach);
        }
        double range = Math.max(span.getMax() / span.getMin(), SHORTEST_RANGE_FOR_MARGIN);
        double margin = Math.pow(range, MARGIN); // on a log scale, a share of a length is a power
        double highest = Math.max(span.getMax(), span.getMin() * SHORTEST_RANGE);
        return new LogAxis(span.getMin() / margin, highest * margin);
    }

    /** The factor by which a ratio's interval reaches to either side. */
    static double reach(Ratio ratio) {
        return ratio.hasInterval() ? Math.exp(ratio.margin()) : 1;
    }

    /** Where a ratio lies, from 0 to 1. One that is off the axis lies at the nearer end. */
    double share(double ratio) {
        return Math.max(0, Math.min(1, Math.log(ratio / low) / Math.log(high / low)));
    }

    /** Round values, the fewer per decade the longer the axis. */
    List<Double> ticks() {
        List<Double> ticks = new ArrayList<>();
        for (int power = (int) Math.floor(Math.log10(low)); power <= Math.log10(high); power++) {
            for (int tenths : tenthsOfADecade()) {
                double value = BigDecimal.valueOf(tenths, 1 - power).doubleValue();
                if (value >= low && value <= high) {
                    ticks.add(value);
                }
            }
        }
        return ticks;
    }

    /** A tick's label, as in 1.5×. */
    static String times(double tick) {
        return BigDecimal.valueOf(tick).stripTrailingZeros().toPlainString() + "\u00d7";
    }

    /** The ticks from 1 to 10, in tenths: 10, 20 and 50 stand for 1, 2 and 5, and so also for 0.5 or 200. */
    private List<Integer> tenthsOfADecade() {
        double range = high / low;
        if (range > 2000) {
            return List.of(10);
        }
        if (range > 6) {
            return List.of(10, 20, 50);
        }
        if (range > 3) {
            return List.of(10, 15, 20, 30, 50, 70);
        }
        return range > 1.7
                ? List.of(10, 12, 15, 20, 25, 40, 50, 60, 80)
                : List.of(10, 11, 12, 13, 14, 15, 16, 60, 70, 80, 90);
    }
}
