package merge2048.results.stats;

import java.util.List;
import merge2048.results.Fork;
import merge2048.results.Score;
import merge2048.results.Unit;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/** The score and the error as JMH works them out: over all iterations of all forks, as if those were independent. */
public final class JmhScore {
    /** JMH's error is the half-width of a 99.9% interval. */
    static final double ALPHA = 0.001;

    private JmhScore() {}

    public static Score of(List<Fork> forks, Unit unit) {
        SummaryStatistics all = new SummaryStatistics();
        forks.forEach(fork -> fork.iterations().forEach(all::addValue));
        double n = (double) all.getN();
        double error = n <= 2 ? Double.NaN : StudentT.quantile(n - 1, ALPHA) * Math.sqrt(all.getVariance() / n);
        return new Score(all.getN(), all.getMean(), error, unit);
    }
}
