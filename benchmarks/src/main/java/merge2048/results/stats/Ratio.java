package merge2048.results.stats;

/**
 * One time divided by another, with its interval.
 *
 * @param margin the interval's half-width on a log scale; NaN where the data allow none
 */
public record Ratio(double value, double margin) {
    /** An interval of more than a thousandfold either way says nothing. */
    public boolean hasInterval() {
        return margin < Math.log(1000);
    }

    public double low() {
        return value * Math.exp(-margin);
    }

    public double high() {
        return value * Math.exp(margin);
    }

    public boolean isSlower() {
        return value >= Confidence.TIE && low() > 1;
    }

    public boolean isFaster() {
        return value <= 1 / Confidence.TIE && high() < 1;
    }

    /** Whether the whole interval is too close to 1 to matter. */
    public boolean isNegligible() {
        return isWithin(Confidence.TIE);
    }

    /** Whether neither time can be this many times the other. */
    boolean isWithin(double factor) {
        return low() > 1 / factor && high() < factor;
    }
}
