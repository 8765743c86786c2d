package merge2048.stats;

import org.apache.commons.math3.distribution.TDistribution;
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
    /**
     * With two or three forks, Student's t allows for absurd noise, and would tie a 25-fold gap. So the noise of one fork is
     * taken to be at most this, or twice what was seen.
     */
    static final double WORST_FORK_NOISE = 0.25;

    /** The mean of {@code count} independent samples, each of which holds the noise of {@code forksEach} forks. */
    static Estimate ofMean(double mean, double sampleVariance, double count, int forksEach) {
        double worst = Math.max(forksEach * WORST_FORK_NOISE * WORST_FORK_NOISE, 4 * sampleVariance);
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

    /** The ratio that this is the logarithm of, with an interval that misses at this risk. */
    Ratio ratio(double risk) {
        if (!(variance < 1e30)) {
            return new Ratio(Math.exp(log), Double.NaN);
        }
        double byStudent = t(freedom, risk) * Math.sqrt(variance);
        double byWorstCase = Math.sqrt(2) * Erf.erfcInv(risk) * Math.sqrt(worstVariance); // by the normal distribution
        return new Ratio(Math.exp(log), Math.min(byStudent, byWorstCase) + drift);
    }

    /** Student's t for a two-sided interval that misses at this risk. */
    static double t(double freedom, double risk) {
        return student(freedom).inverseCumulativeProbability(1 - risk / 2);
    }

    static TDistribution student(double freedom) {
        return new TDistribution(null, Math.min(freedom, 1e3), 1e-5);
    }
}
