package merge2048.results;

import java.util.List;
import org.openjdk.jmh.util.ListStatistics;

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
        ListStatistics all = new ListStatistics();
        forks.forEach(fork -> fork.iterations().forEach(all::addValue));
        return new Score(all.getN(), all.getMean(), all.getMeanErrorAt(1 - JMH_ALPHA), unit);
    }
}
