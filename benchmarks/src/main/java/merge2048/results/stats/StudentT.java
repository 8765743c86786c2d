package merge2048.results.stats;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.math3.distribution.TDistribution;

/** Student's t distribution. */
final class StudentT {
    /** From here on it is as good as normal. */
    private static final double MOST_FREEDOM = 1000;

    /** Finding a quantile is slow, and a large file asks for the same few again and again. */
    private static final Map<List<Double>, Double> QUANTILES = new ConcurrentHashMap<>();

    private StudentT() {}

    /** The half-width, in standard errors, of a two-sided interval that misses with the chance {@code alpha}. */
    static double quantile(double freedom, double alpha) {
        double rounded = Math.floor(Math.min(freedom, MOST_FREEDOM) * 100 + 1e-6) / 100;
        return QUANTILES.computeIfAbsent(
                List.of(rounded, alpha),
                key -> new TDistribution(null, rounded, 1e-5).inverseCumulativeProbability(1 - alpha / 2));
    }
}
