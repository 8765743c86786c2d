package merge2048.stats;

import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * One time divided by another, with its interval.
 *
 * @param margin the interval's half-width on a log scale; NaN where the data allow none
 */
public record Ratio(double value, double margin) {
    /** The chance that any interval of a ranking, or of a list of changes, misses. */
    static final double RISK = 0.05;

    /** A smaller gap is a tie, however well it is measured. */
    static final double TIE = 1.02;

    /**
     * An interval is widened by this where it cannot have seen the machine drift: when the forks did not take turns, or
     * are not known. It is about the spread of identical kernels in one stock JMH run.
     */
    private static final double DRIFT = 1.04;

    /**
     * With two or three forks, Student's t allows for absurd noise, and would tie a 25-fold gap. So noise is taken to be
     * at most this, or twice what was seen.
     */
    private static final double WORST_NOISE = 0.25;

    static Ratio of(Sample slow, Sample fast, boolean inRounds, double risk) {
        boolean sawDrift = inRounds && slow.forks().length > 1 && fast.forks().length > 1;
        double margin = margin(slow, fast, inRounds, risk, 1);
        return new Ratio(slow.nanos() / fast.nanos(), sawDrift ? margin : margin + Math.log(DRIFT));
    }

    /**
     * Forks of one round met the same machine, so differences within rounds cancel its drift, at the price of half the
     * degrees of freedom. Each way gets half the risk, and so the narrower one may be taken.
     *
     * @param growth 1, or how many times more forks to imagine
     */
    static double margin(Sample slow, Sample fast, boolean inRounds, double risk, double growth) {
        int rounds = slow.forks().length;
        if (!inRounds || rounds < 2 || rounds != fast.forks().length) {
            return welch(slow, fast, risk, growth);
        }
        double[] gaps = IntStream.range(0, rounds)
                .mapToDouble(round -> Math.log(slow.forks()[round] / fast.forks()[round]))
                .toArray();
        double n = rounds * growth;
        double paired = Sample.t(n - 1, risk / 2) * Math.sqrt(StatUtils.variance(gaps) / n);
        return Math.min(paired, welch(slow, fast, risk / 2, growth));
    }

    private static double welch(Sample one, Sample other, double risk, double growth) {
        double a = one.variance() / (one.count() * growth);
        double b = other.variance() / (other.count() * growth);
        if (!(a + b > 1e-30 && a + b < 1e30)) {
            return a + b <= 1e-30 ? 0 : Double.NaN;
        }
        double freedom = (a + b)
                * (a + b)
                / (a * a / ((one.freedom() + 1) * growth - 1) + b * b / ((other.freedom() + 1) * growth - 1));
        double worst = (worstVariance(one) / one.count() + worstVariance(other) / other.count()) / growth;
        return Math.min(
                Sample.t(freedom, risk) * Math.sqrt(a + b), Sample.t(Double.MAX_VALUE, risk) * Math.sqrt(worst));
    }

    private static double worstVariance(Sample sample) {
        return Math.max(WORST_NOISE * WORST_NOISE, 4 * sample.variance());
    }

    public boolean hasInterval() {
        return !Double.isNaN(margin);
    }

    public double low() {
        return value * Math.exp(-margin);
    }

    public double high() {
        return value * Math.exp(margin);
    }

    public boolean isSlower() {
        return value >= TIE && low() > 1;
    }

    public boolean isFaster() {
        return value <= 1 / TIE && high() < 1;
    }
}
