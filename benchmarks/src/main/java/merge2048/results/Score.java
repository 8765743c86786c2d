package merge2048.results;

import java.util.List;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/**
 * The figures of a row of a JMH table.
 *
 * @param samples the number of iterations, or in sample mode of timed calls
 * @param value NaN for a contestant that failed in its first round
 * @param error JMH's 99.9% half-width, or NaN
 */
public record Score(long samples, double value, double error, Unit unit) {
    /** JMH's error is the half-width of a 99.9% interval. */
    public static final double JMH_ALPHA = 0.001;

    /** The score and the error that JMH would give these forks: both are over all their iterations. */
    public static Score of(List<Fork> forks, Unit unit) {
        SummaryStatistics all = new SummaryStatistics();
        forks.forEach(fork -> fork.iterations().forEach(all::addValue));
        double n = (double) all.getN();
        double error = n <= 2 ? Double.NaN : StudentT.quantile(n - 1, JMH_ALPHA) * Math.sqrt(all.getVariance() / n);
        return new Score(all.getN(), all.getMean(), error, unit);
    }
}
