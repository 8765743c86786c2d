package merge2048.results.stats;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.math3.stat.StatUtils;

/**
 * How far the ratio of two forks moves from round to round, pooled over the pairs of a table, as in a randomised block
 * design. A pair with a few rounds knows little of its own noise, but the table knows much more.
 *
 * @param variances for each contestant, that of its own pairs or that of all pairs, whichever is larger
 * @param ofTable the variance of all pairs
 * @param freedom the degrees of freedom of the whole table
 */
record Noise(Map<ForkTimes, Double> variances, double ofTable, double freedom) {
    /** Leaves each pair to its own rounds. */
    static final Noise UNKNOWN = new Noise(Map.of(), 0, 0);

    /** Kernels are not quite equally noisy, so the table counts for no more than this many rounds of the pair's own. */
    private static final double MOST_BORROWED_FREEDOM = 10;

    static Noise of(List<ForkTimes> rows) {
        double ofTable = pooled(rows, rows);
        Map<ForkTimes, Double> variances = new HashMap<>();
        Set<Integer> rounds = new HashSet<>();
        for (ForkTimes times : rows) {
            variances.put(times, Math.max(ofTable, pooled(List.of(times), rows)));
            rounds.addAll(times.logs.keySet());
        }
        // Each fork gives one degree of freedom, and each contestant's mean and each round's takes one.
        int forks = rows.stream().mapToInt(ForkTimes::forks).sum();
        return new Noise(variances, ofTable, forks - rows.size() - rounds.size() + 1);
    }

    private static double pooled(List<ForkTimes> some, List<ForkTimes> all) {
        double squares = 0;
        int freedom = 0;
        for (ForkTimes one : some) {
            for (ForkTimes other : all) {
                double[] gaps = one.gapsByRound(other);
                if (!one.equals(other) && gaps.length > 1) {
                    squares += StatUtils.variance(gaps) * (gaps.length - 1);
                    freedom += gaps.length - 1;
                }
            }
        }
        return squares / Math.max(freedom, 1);
    }

    /** One row's time over another's. The pool can only raise the pair's variance, so a noisy kernel never looks sharp. */
    LogEstimate ofPair(ForkTimes one, ForkTimes other, double[] gaps) {
        double pooled = Math.max(variances.getOrDefault(one, 0.0), variances.getOrDefault(other, 0.0));
        double own = gaps.length - 1;
        double degrees = Math.max(own, Math.min(own + MOST_BORROWED_FREEDOM, freedom));
        double variance = Math.max(StatUtils.variance(gaps), pooled);
        return LogEstimate.ofMean(one.log() - other.log(), variance, degrees, gaps.length, 2);
    }

    /** A row's time, if the machine's speed in each round were known. Then only its own forks' noise is left. */
    LogEstimate ofOne(ForkTimes times) {
        double ofItsPairs = variances.getOrDefault(times, ofTable);
        double ofOneFork = ofItsPairs - ofTable / 2; // a pair holds the noise of its own fork and of an average one
        return LogEstimate.ofMean(times.log(), ofOneFork, freedom, times.forks(), 1);
    }
}
