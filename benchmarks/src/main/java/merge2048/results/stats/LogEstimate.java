package merge2048.results.stats;

import org.apache.commons.math3.special.Erf;

/**
 * The logarithm of a time or of a ratio, and how well it is known. Noise grows with the time, so all statistics are done on
 * logarithms, where a ratio is a difference.
 *
 * @param variance of {@code log}; NaN where there is nothing to tell it from
 * @param freedom the degrees of freedom of that variance
 * @param worstVariance the most that the variance is taken to be, however few the samples
 * @param drift how far the machine may have moved unseen; it is added to the interval whole
 * @param rounds the number of samples that it is the mean of; 0 if it is no plain mean
 */
public record LogEstimate(double log, double variance, double freedom, double worstVariance, double drift, int rounds) {
    private static final double WORST_FORK_VARIANCE = Confidence.WORST_FORK_NOISE * Confidence.WORST_FORK_NOISE;

    /** The mean of {@code count} independent samples, each of which holds the noise of {@code forksEach} forks. */
    static LogEstimate ofMean(double mean, double sampleVariance, double freedom, double count, int forksEach) {
        double worst = Math.max(forksEach * WORST_FORK_VARIANCE, 4 * sampleVariance);
        return new LogEstimate(mean, sampleVariance / count, Math.max(freedom, 1), worst / count, 0, (int) count);
    }

    /** A mean within one fork. Nothing shows how another fork would differ, so the worst is assumed. */
    static LogEstimate ofOneFork(double mean, double varianceWithin) {
        return new LogEstimate(
                mean, varianceWithin + WORST_FORK_VARIANCE, 1, varianceWithin + WORST_FORK_VARIANCE, 0, 0);
    }

    /** The difference from an independent estimate, with Welch's degrees of freedom. */
    LogEstimate minus(LogEstimate other) {
        double sum = variance + other.variance;
        double welch = sum * sum / (variance * variance / freedom + other.variance * other.variance / other.freedom);
        double worst = worstVariance + other.worstVariance;
        return new LogEstimate(log - other.log, sum, welch >= 1 ? welch : 1, worst, drift + other.drift, 0);
    }

    /** With a further source of noise, whose size is known. */
    LogEstimate withNoise(double moreVariance) {
        return minus(new LogEstimate(0, moreVariance, Double.POSITIVE_INFINITY, moreVariance, 0, 0));
    }

    LogEstimate withDrift(double allowance) {
        return new LogEstimate(log, variance, freedom, worstVariance, drift + allowance, rounds);
    }

    /** What an early look would see after more rounds with the same mean and noise. */
    LogEstimate after(int more) {
        double share = (double) rounds / (rounds + more);
        double least = Confidence.LEAST_SUM_OF_SQUARES / (freedom + more) / (rounds + more);
        return new LogEstimate(
                log, Math.max(variance * share, least), freedom + more, worstVariance * share, drift, rounds + more);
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
