package merge2048.results.stats;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import merge2048.results.Job;
import merge2048.results.OurBenchmark;
import merge2048.results.Result;
import merge2048.results.Run;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/**
 * What changed from one run to another, or within a run from one runtime to another.
 *
 * @param alpha that of each change's interval
 */
public record Comparison(Run from, Run to, boolean ofRuntimes, double alpha, List<Change> changes) {
    /**
     * One contestant's time on one side, divided by its time on the other.
     *
     * @param ratio with an interval that allows for the machine's drift
     * @param gap the same as a logarithm, without that allowance
     * @param toBaseline whether both times were first divided by the baseline's in their own runs
     * @param cold whether any of these times was measured before the code had warmed up
     */
    public record Change(Result before, Result after, Ratio ratio, Estimate gap, boolean toBaseline, boolean cold) {
        /** The most that it may be, if the machine did not drift; NaN where there is no telling. */
        public double worstCase() {
            return gap.ratio(Confidence.ALPHA).high();
        }
    }

    /** A contestant's row in its ranking. */
    private record Row(Ranking ranking, Standing standing) {}

    /** Each later runtime of a run against its first. Each side is the run's rows on one runtime, under that name. */
    static List<Comparison> ofRuntimes(Run run) {
        List<Run> sides = new ArrayList<>();
        run.byRuntime().forEach((runtime, results) -> sides.add(new Run(runtime, run.history(), results)));
        return sides.stream()
                .skip(1)
                .map(side -> of(sides.get(0), side, true, null, sides.size() - 1))
                .toList();
    }

    /** {@code siblings} is the number of comparisons that share the alpha. */
    static Comparison of(Run from, Run to, boolean ofRuntimes, @Nullable String baseline, int siblings) {
        Map<String, Row> before = rows(from, ofRuntimes);
        Map<String, Row> after = rows(to, ofRuntimes);
        after.keySet().retainAll(before.keySet());
        after.values().removeIf(row -> row.standing.name().equalsIgnoreCase(baseline));
        boolean sameRounds = ofRuntimes && from.history().inRounds();
        double alphaOfAll = sameRounds ? Confidence.alphaInRounds(from) : Confidence.ALPHA;
        double alpha = alphaOfAll / Math.max(after.size() * siblings, 1);
        List<Change> changes = new ArrayList<>();
        after.forEach(
                (key, row) -> changes.add(change(requireNonNull(before.get(key)), row, sameRounds, baseline, alpha)));
        return new Comparison(from, to, ofRuntimes, alpha, changes);
    }

    /** The rows of the first side that the second lacks. */
    public List<Result> missing() {
        return without(from, to.results().stream());
    }

    /** The rows that only the second side has a score for. */
    public List<Result> added() {
        return without(to, from.results().stream().filter(row -> !row.failed()));
    }

    private List<Result> without(Run side, Stream<Result> others) {
        Set<String> keys = others.map(row -> key(row, ofRuntimes)).collect(Collectors.toSet());
        return side.results().stream()
                .filter(row -> !row.failed() && !keys.contains(key(row, ofRuntimes)))
                .toList();
    }

    /** What a row shares with its partner on the other side. */
    private static String key(Result result, boolean ofRuntimes) {
        return Result.key(ofRuntimes ? result.job().without(Job.RUNTIME) : result.job(), result.contestant());
    }

    /** The rows that have a score. */
    private static Map<String, Row> rows(Run side, boolean ofRuntimes) {
        Map<String, Row> rows = new LinkedHashMap<>();
        for (Ranking ranking : Analysis.rank(List.of(side), null)) {
            ranking.standings().forEach(one -> rows.put(key(one.result(), ofRuntimes), new Row(ranking, one)));
        }
        return rows;
    }

    private static Change change(Row before, Row after, boolean sameRounds, @Nullable String baseline, double alpha) {
        Sample old = before.standing.sample();
        Sample now = after.standing.sample();
        Standing oldBase = before.ranking.find(baseline).orElse(null);
        Standing newBase = after.ranking.find(baseline).orElse(null);
        boolean cold = old.isCold() || now.isCold();
        double drift = 0;
        Estimate gap;
        if (oldBase != null && newBase != null) {
            cold |= oldBase.sample().isCold() || newBase.sample().isCold();
            gap = after.ranking.gap(after.standing, newBase).minus(before.ranking.gap(before.standing, oldBase));
        } else if (sameRounds
                || now.result.job().isOf(OurBenchmark.COLD)
                || now.result.job().isOf(OurBenchmark.PROGRAM)) {
            // A fork of these two has only a few boards, which differ far more than the machine. So rounds are paired.
            gap = now.over(old, true, Noise.UNKNOWN);
            drift = sameRounds ? 0 : Confidence.DRIFT_WITHOUT_ROUNDS;
        } else {
            gap = now.time().minus(old.time());
            drift = Math.max(driftShownBy(before.ranking), driftShownBy(after.ranking));
        }
        Ratio ratio = gap.withDrift(drift).ratio(alpha);
        return new Change(old.result, now.result, ratio, gap, oldBase != null && newBase != null, cold);
    }

    /**
     * A machine that moves its forks about can move a whole run as far, and more forks do not average that out. So the
     * allowance is two standard deviations of one fork, for the job's median contestant.
     */
    private static double driftShownBy(Ranking ranking) {
        double[] variances = ranking.standings().stream()
                .map(Standing::sample)
                .filter(sample -> sample.forks() > 1)
                .mapToDouble(Sample::forkVariance)
                .toArray();
        return variances.length == 0
                ? Confidence.DRIFT_WITHOUT_ROUNDS
                : 2 * Math.sqrt(StatUtils.percentile(variances, 50));
    }
}
