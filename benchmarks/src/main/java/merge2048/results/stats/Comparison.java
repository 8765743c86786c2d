package merge2048.results.stats;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Run;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.jspecify.annotations.Nullable;

/**
 * What changed from one run to another, or within a run from one runtime to another.
 *
 * <p>Two runs never meet quite the same machine. So the median change of a job's contestants is taken as what they all share,
 * and each contestant is judged by what is left, its own change.
 *
 * @param alpha that of each change's interval
 */
public record Comparison(Run from, Run to, boolean ofRuntimes, double alpha, List<Change> changes) {
    /** With fewer contestants, one that has changed would move the median. */
    private static final int FEWEST_FOR_A_SHARED_CHANGE = 3;

    /** A run, or its rows on one runtime, with their rankings. */
    record Side(Run run, List<Ranking> rankings) {}

    /** Each later runtime of a run against its first. */
    static List<Comparison> ofRuntimes(Side whole) {
        Run run = whole.run;
        List<Side> sides = new ArrayList<>();
        run.byRuntime().forEach((runtime, results) -> {
            List<Ranking> rankings = whole.rankings.stream()
                    .filter(one -> one.job().param(Job.RUNTIME).equals(runtime))
                    .toList();
            sides.add(new Side(new Run(runtime, run.history(), results), rankings));
        });
        boolean inRounds = run.history().inRounds();
        double alphaOfAll = inRounds ? Confidence.alphaInRounds(run) : Confidence.ALPHA;
        List<Comparison> comparisons = new ArrayList<>();
        for (Side later : sides.stream().skip(1).toList()) {
            List<RowPair> pairs = pairs(sides.get(0), later, true);
            double alpha = alphaOfAll / Math.max(pairs.size() * (sides.size() - 1), 1);
            List<Change> changes = pairs.stream()
                    .map(pair -> change(pair, inRounds ? pair.byRound() : pair.plain(), null, alpha))
                    .toList();
            comparisons.add(new Comparison(sides.get(0).run, later.run, true, alpha, changes));
        }
        return comparisons;
    }

    static Comparison ofFiles(Side from, Side to, @Nullable String baseline) {
        List<RowPair> pairs = pairs(from, to, false);
        pairs.removeIf(pair -> pair.after().standing().name().equalsIgnoreCase(baseline));
        double alpha = Confidence.ALPHA / Math.max(pairs.size(), 1);
        Map<Ranking, Double> shared = sharedChanges(pairs);
        List<Change> changes = new ArrayList<>();
        for (RowPair pair : pairs) {
            Optional<RowPair> base = pair.of(baseline);
            if (base.isPresent()) {
                changes.add(changeAgainst(base.get(), pair, alpha));
            } else {
                changes.add(change(pair, pair.plain(), shared.get(pair.after().ranking()), alpha));
            }
        }
        return new Comparison(from.run, to.run, false, alpha, changes);
    }

    /** The logarithm of the median change, for each later ranking that has enough warm contestants. */
    private static Map<Ranking, Double> sharedChanges(List<RowPair> pairs) {
        Map<Ranking, List<RowPair>> byJob = pairs.stream()
                .filter(pair -> !pair.isCold())
                .collect(groupingBy(pair -> pair.after().ranking()));
        Map<Ranking, Double> shared = new HashMap<>();
        byJob.forEach((ranking, ofJob) -> {
            double[] changes = ofJob.stream().mapToDouble(RowPair::logOfChange).toArray();
            if (changes.length >= FEWEST_FOR_A_SHARED_CHANGE) {
                shared.put(ranking, new Median().evaluate(changes));
            }
        });
        return shared;
    }

    private static Change change(RowPair pair, Estimate gap, @Nullable Double logOfShared, double alpha) {
        Ratio own = null;
        if (logOfShared != null) {
            own = new Ratio(
                    Math.exp(pair.logOfChange() - logOfShared),
                    pair.withoutDrift().ratio(alpha).margin());
        }
        return new Change(
                pair.before().sample().result,
                pair.after().sample().result,
                gap.ratio(alpha),
                gap,
                own,
                false,
                pair.isCold());
    }

    private static Change changeAgainst(RowPair baseline, RowPair pair, double alpha) {
        Estimate gap = pair.against(baseline);
        boolean cold = pair.isCold() || baseline.isCold();
        return new Change(
                pair.before().sample().result, pair.after().sample().result, gap.ratio(alpha), gap, null, true, cold);
    }

    /** The contestants that have a score on both sides, in the order of the later one. */
    private static List<RowPair> pairs(Side from, Side to, boolean ofRuntimes) {
        Map<String, RowPair.Row> before = rows(from, ofRuntimes);
        List<RowPair> pairs = new ArrayList<>();
        rows(to, ofRuntimes).forEach((key, after) -> {
            if (before.containsKey(key)) {
                pairs.add(new RowPair(before.get(key), after));
            }
        });
        return pairs;
    }

    private static Map<String, RowPair.Row> rows(Side side, boolean ofRuntimes) {
        Map<String, RowPair.Row> rows = new LinkedHashMap<>();
        for (Ranking ranking : side.rankings) {
            ranking.standings().forEach(one -> rows.put(key(one.result(), ofRuntimes), new RowPair.Row(ranking, one)));
        }
        return rows;
    }

    /** What a row shares with its partner on the other side. */
    private static String key(Result result, boolean ofRuntimes) {
        return Result.key(ofRuntimes ? result.job().without(Job.RUNTIME) : result.job(), result.contestant());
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
}
