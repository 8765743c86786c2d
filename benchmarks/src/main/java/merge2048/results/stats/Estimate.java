package merge2048.results.stats;

import merge2048.results.StudentT;
import org.apache.commons.math3.special.Erf;
import org.apache.commons.math3.stat.StatUtils;

/**
 * The logarithm of a time or of a ratio, and how well it is known. Noise grows with the time, so all statistics are done on
 * logarithms, where a ratio is a difference.
 *
 * @param variance of {@code log}; NaN where there is nothing to tell it from
 * @param freedom the degrees of freedom of that variance
 * @param worstVariance the most that the variance is taken to be, however few the samples
 * @param drift how far the machine may have moved unseen; it is added to the interval whole
 */
record Estimate(double log, double variance, double freedom, double worstVariance, double drift) {

    /** The mean of {@code count} independent samples, each of which holds the noise of {@code forksEach} forks. */
    static Estimate ofMean(double mean, double sampleVariance, double count, int forksEach) {
        double worst = Math.max(forksEach * Math.pow(Confidence.WORST_FORK_NOISE, 2), 4 * sampleVariance);
        return new Estimate(mean, sampleVariance / count, Math.max(count - 1, 1), worst / count, 0);
    }

    static Estimate ofMean(double[] samples, int forksEach) {
        return ofMean(StatUtils.mean(samples), StatUtils.variance(samples), samples.length, forksEach);
    }

    /** The difference from an independent estimate, with Welch's degrees of freedom. */
    Estimate minus(Estimate other) {
        double sum = variance + other.variance;
        double welch = sum * sum / (variance * variance / freedom + other.variance * other.variance / other.freedom);
        return new Estimate(
                log - other.log, sum, welch >= 1 ? welch : 1, worstVariance + other.worstVariance, drift + other.drift);
    }

    Estimate withDrift(double allowance) {
        return new Estimate(log, variance, freedom, worstVariance, drift + allowance);
    }

    /** The ratio that this is the logarithm of, with an interval that misses with the chance {@code alpha}. */
    Ratio ratio(double alpha) {
        if (!(variance < 1e30)) {
            return new Ratio(Math.exp(log), Double.NaN);
        }
        double byStudent = StudentT.quantile(freedom, alpha) * Math.sqrt(variance);
        double byWorstCase = Math.sqrt(2) * Erf.erfcInv(alpha) * Math.sqrt(worstVariance); // by the normal distribution
        return new Ratio(Math.exp(log), Math.min(byStudent, byWorstCase) + drift);
    }
}
