package merge2048.results.stats;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.math3.stat.StatUtils;

/**
 * How far the ratio of two forks moves from round to round, pooled over all pairs of a table, as in a randomised block
 * design. A pair with a few rounds knows little of its own noise, but the table knows much more.
 *
 * @param freedom the degrees of freedom of the pooled {@code variance}
 */
record Noise(double variance, double freedom) {
    /** Leaves each pair to its own rounds. */
    static final Noise UNKNOWN = new Noise(0, 0);

    /** Kernels are not quite equally noisy, so the table counts for no more than this many rounds of the pair's own. */
    private static final double MOST_BORROWED_FREEDOM = 10;

    static Noise of(List<Sample> samples) {
        double squares = 0;
        double count = 0;
        for (int i = 0; i < samples.size(); i++) {
            for (int j = 0; j < i; j++) {
                double[] gaps = samples.get(i).gapsByRound(samples.get(j));
                if (gaps.length > 1) {
                    squares += StatUtils.variance(gaps) * (gaps.length - 1);
                    count += gaps.length - 1;
                }
            }
        }
        // Each fork gives one degree of freedom, and each contestant's mean and each round's takes one.
        long forks = samples.stream().mapToLong(Sample::forks).sum();
        Set<Integer> rounds = new HashSet<>();
        samples.forEach(sample -> rounds.addAll(sample.logs.keySet()));
        return count == 0 ? UNKNOWN : new Noise(squares / count, (double) (forks - samples.size() - rounds.size() + 1));
    }

    /** The mean of one pair's gaps. The pool can only raise the pair's variance, so a noisy kernel never looks sharp. */
    Estimate estimate(double[] gaps) {
        double own = gaps.length - 1;
        double degrees = Math.max(own, Math.min(own + MOST_BORROWED_FREEDOM, freedom));
        double larger = Math.max(StatUtils.variance(gaps), variance);
        return Estimate.ofMean(StatUtils.mean(gaps), larger, degrees, gaps.length, 2);
    }
}
