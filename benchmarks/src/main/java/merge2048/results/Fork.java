package merge2048.results;

import java.util.List;

/**
 * What one JVM measured.
 *
 * @param round counted from 0; for forks that did not run in rounds, simply their number
 * @param iterations the scores of its measured iterations in order, where they are known
 * @param bytes what one operation allocated; NaN if that was not counted
 */
public record Fork(int round, double score, List<Double> iterations, WarmUp warmUp, double bytes) {
    /**
     * How a fork warmed up.
     *
     * @param millis how long it worked before it was measured; NaN if that is not known
     * @param tooShort whether its JIT was still at work when it was measured
     */
    public record WarmUp(double millis, boolean tooShort) {
        public static final WarmUp UNKNOWN = new WarmUp(Double.NaN, false);
    }

    /** A fork of which only the scores are known, as of those that JMH times. */
    public static Fork of(int round, double score, List<Double> iterations) {
        return new Fork(round, score, iterations, WarmUp.UNKNOWN, Double.NaN);
    }

    public boolean cold() {
        return warmUp.tooShort;
    }
}
