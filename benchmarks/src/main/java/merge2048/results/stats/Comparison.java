package merge2048.results.stats;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    /** A contestant's row in its ranking. */
    private record Row(Ranking ranking, Standing standing) {
        Sample sample() {
            return ranking.sample(standing.name());
        }
    }

    /** Each later runtime of a run against its first. Each side is the run's rows on one runtime, under that name. */
    static List<Comparison> ofRuntimes(Run run) {
        List<Run> sides = new ArrayList<>();
        Map<String, List<Result>> byRuntime = run.grouped(job -> run.format() > 0 ? job.param(Job.RUNTIME) : "");
        byRuntime.forEach((runtime, results) -> sides.add(new Run(runtime, run.history(), results)));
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
        double alpha = (sameRounds ? Confidence.alphaInRounds(from.history()) : Confidence.ALPHA)
                / Math.max(after.size() * siblings, 1);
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
            ranking.standings()
                    .forEach(standing -> rows.put(key(standing.result(), ofRuntimes), new Row(ranking, standing)));
        }
        return rows;
    }

    private static Change change(Row before, Row after, boolean sameRounds, @Nullable String baseline, double alpha) {
        Optional<Standing> oldBaseline = before.ranking.find(baseline);
        Optional<Standing> newBaseline = after.ranking.find(baseline);
        boolean toBaseline = oldBaseline.isPresent() && newBaseline.isPresent();
        boolean cold = before.sample().isCold() || after.sample().isCold();
        Optional<OurBenchmark.Kind> kind = after.ranking.job().ours().map(OurBenchmark::kind);
        double allowance = 0;
        Estimate change;
        if (sameRounds) {
            change = after.sample().over(before.sample(), true, Noise.UNKNOWN);
        } else if (toBaseline) {
            cold |= before.ranking.isCold(oldBaseline.orElseThrow()) || after.ranking.isCold(newBaseline.orElseThrow());
            change = after.ranking
                    .gap(after.standing, newBaseline.orElseThrow())
                    .minus(before.ranking.gap(before.standing, oldBaseline.orElseThrow()));
        } else if (kind.orElse(OurBenchmark.Kind.WARM) != OurBenchmark.Kind.WARM) {
            // A fork has only a few boards, which differ far more than the machine. Each round has the same in both
            // runs.
            change = after.sample().over(before.sample(), true, Noise.UNKNOWN);
            allowance = Confidence.DRIFT_WITHOUT_ROUNDS;
        } else {
            change = after.sample().time().minus(before.sample().time());
            allowance = Math.max(driftShownBy(before.ranking), driftShownBy(after.ranking));
        }
        Ratio ratio = change.withDrift(allowance).ratio(alpha);
        double worstCase = change.ratio(Confidence.ALPHA).high();
        return new Change(before.standing.result(), after.standing.result(), ratio, worstCase, toBaseline, cold);
    }

    /**
     * A machine that moves its forks about can move a whole run as far, and more forks do not average that out. So the
     * allowance is two standard deviations of one fork, for the job's median contestant.
     */
    private static double driftShownBy(Ranking ranking) {
        double[] variances = ranking.standings().stream()
                .map(standing -> ranking.sample(standing.name()))
                .filter(sample -> sample.forks() > 1)
                .mapToDouble(Sample::forkVariance)
                .toArray();
        return variances.length == 0
                ? Confidence.DRIFT_WITHOUT_ROUNDS
                : 2 * Math.sqrt(StatUtils.percentile(variances, 50));
    }
}
