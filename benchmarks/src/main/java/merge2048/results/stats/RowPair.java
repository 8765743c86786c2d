package merge2048.results.stats;

import java.util.List;
import merge2048.results.Job;
import merge2048.results.OurBenchmark;
import org.apache.commons.math3.stat.StatUtils;

/** A contestant's rows on the two sides of a comparison, and the ways to estimate its change from them. */
record RowPair(Ranking earlier, Standing before, Ranking later, Standing after) {
    /** The favour of two runs, for one contestant. */
    private static final double VARIANCE_OF_FAVOUR = 2 * Confidence.FAVOUR_OF_A_RUN * Confidence.FAVOUR_OF_A_RUN;

    /** The contestants that have a score in both rankings, in the order of the earlier one. */
    static List<RowPair> allOf(Ranking earlier, Ranking later) {
        return earlier.standings().stream()
                .flatMap(old -> later.find(old.name()).stream().map(now -> new RowPair(earlier, old, later, now)))
                .toList();
    }

    boolean isCold() {
        return before.times().isCold() || after.times().isCold();
    }

    double logOfChange() {
        return after.times().log() - before.times().log();
    }

    /** For two runtimes that played the same rounds. */
    LogEstimate byRound() {
        return after.times().dividedBy(before.times(), true, Noise.UNKNOWN);
    }

    /** The change of its ratio to the baseline. Each run may have favoured either of the two. */
    LogEstimate against(RowPair baseline) {
        LogEstimate now = later.gap(after, baseline.after);
        LogEstimate old = earlier.gap(before, baseline.before);
        return now.minus(old).withNoise(2 * VARIANCE_OF_FAVOUR);
    }

    /** Its change without the change and the noise that it shares with its rivals. */
    Ratio own(double logOfShared, double alpha) {
        LogEstimate now = later.timeWithoutDrift(after);
        LogEstimate old = earlier.timeWithoutDrift(before);
        double margin =
                now.minus(old).withNoise(VARIANCE_OF_FAVOUR).ratio(alpha).margin();
        return new Ratio(Math.exp(logOfChange() - logOfShared), margin);
    }

    /** The change of its plain time, which holds any change in the machine's speed. */
    LogEstimate plain() {
        if (hadSameFewBoards()) {
            return byRound().withDrift(Confidence.DRIFT_WITHOUT_ROUNDS);
        }
        double drift = Math.max(driftShownBy(earlier), driftShownBy(later));
        return after.times().time().minus(before.times().time()).withDrift(drift);
    }

    /**
     * A fork of these two benchmarks has only a few boards, which differ far more than the machine. A round has the
     * same in every run.
     */
    private boolean hadSameFewBoards() {
        Job job = later.job();
        boolean fewBoards = job.isOf(OurBenchmark.COLD) || job.isOf(OurBenchmark.PROGRAM);
        return fewBoards
                && before.times().logs.keySet().equals(after.times().logs.keySet());
    }

    /**
     * A machine that moves its forks about can move a whole run as far, and more forks do not average that out. So the
     * allowance is two standard deviations of one fork, for the job's median contestant.
     */
    private static double driftShownBy(Ranking ranking) {
        double[] variances = ranking.standings().stream()
                .map(Standing::times)
                .filter(times -> times.forks() > 1)
                .mapToDouble(ForkTimes::forkVariance)
                .toArray();
        return variances.length == 0
                ? Confidence.DRIFT_WITHOUT_ROUNDS
                : 2 * Math.sqrt(StatUtils.percentile(variances, 50));
    }
}
