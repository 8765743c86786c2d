package merge2048.stats;

import java.util.Arrays;
import java.util.List;
import merge2048.results.Fork;
import merge2048.results.Result;
import merge2048.results.Unit;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/**
 * What one row tells about a contestant's time. Noise scales with time, so spreads are those of logarithms.
 *
 * @param nanos the time of one operation
 * @param forks each fork's time, where known
 * @param count the number of independent samples behind {@code nanos}
 * @param variance of one such sample; NaN where there is nothing to tell it from
 * @param freedom the degrees of freedom of that variance
 */
record Sample(double nanos, double[] forks, double count, double variance, double freedom) {
    /** JMH's default. */
    private static final int ASSUMED_ITERATIONS_PER_FORK = 5;

    static Sample of(Result result) {
        Unit unit = Unit.parse(result.unit()).orElseThrow();
        List<Fork> known = result.forks();
        double[] forks =
                known.stream().mapToDouble(fork -> unit.toNanos(fork.score())).toArray();
        double nanos = unit.toNanos(result.score());
        if (forks.length > 1) {
            return new Sample(nanos, forks, forks.length, StatUtils.variance(logs(forks)), forks.length - 1);
        }
        // All that is left is the spread of the iterations, which JMH's error gives back.
        double n = (double) Math.max(result.samples(), 2);
        double deviation = result.error() / result.score() * Math.sqrt(n) / t(n - 1, 0.001);
        boolean oneFork = forks.length == 1 || result.mode().equals("sample");
        return new Sample(
                nanos, forks, oneFork ? 1 : Math.max(n / ASSUMED_ITERATIONS_PER_FORK, 1), deviation * deviation, n - 1);
    }

    private static double[] logs(double[] values) {
        return Arrays.stream(values).map(Math::log).toArray();
    }

    /** Student's t for a two-sided interval that misses with this risk. */
    static double t(double freedom, double risk) {
        return new TDistribution(null, Math.min(freedom, 1e3), 1e-5).inverseCumulativeProbability(1 - risk / 2);
    }
}
