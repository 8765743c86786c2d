package merge2048.results.stats;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.ResultFile;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/**
 * What changed from one file to another, or within a file from one runtime to another.
 *
 * @param missing rows of the first side that the second lacks
 * @param failed rows of the first side whose contestant failed on the second
 * @param added rows that only the second side has a score for
 */
public record Comparison(
        Side from,
        Side to,
        boolean ofRuntimes,
        List<Change> changes,
        List<Result> missing,
        List<Result> failed,
        List<Result> added) {
    /** With fewer forks than this, their spread says too little about the machine to excuse a loss. */
    private static final int FORKS_TO_SHOW_DRIFT = 5;

    /** A smaller shift of all contestants is not worth a remark. */
    private static final double NOTABLE_SHIFT = Math.log(1.05);

    /** A file, or the rows of one runtime in a file. */
    public record Side(String name, List<Result> results) {}

    /** A contestant's row in its ranking. */
    private record Row(Ranking ranking, Standing standing) {
        Sample sample() {
            return ranking.sample(standing.name());
        }
    }

    private record Pair(Row before, Row after) {}

    static Comparison ofFiles(ResultFile from, ResultFile to, @Nullable String baseline) {
        return of(from, new Side(from.name(), from.results()), to, new Side(to.name(), to.results()), false, baseline);
    }

    /** Each later runtime of a file against its first. */
    static List<Comparison> ofRuntimes(ResultFile file) {
        List<Side> sides = new ArrayList<>();
        file.results().stream()
                .filter(result -> file.ranInRounds() && result.job().params().containsKey(Job.RUNTIME))
                .collect(Collectors.groupingBy(
                        result -> result.job().param(Job.RUNTIME), LinkedHashMap::new, Collectors.toList()))
                .forEach((runtime, results) -> sides.add(new Side(runtime, results)));
        return sides.stream()
                .skip(1)
                .map(side -> of(file, sides.get(0), file, side, true, null))
                .toList();
    }

    private static Comparison of(
            ResultFile fromFile, Side from, ResultFile toFile, Side to, boolean ofRuntimes, @Nullable String baseline) {
        Map<String, Row> unpaired = rows(fromFile, from, ofRuntimes);
        List<Pair> pairs = new ArrayList<>();
        List<Result> added = new ArrayList<>();
        rows(toFile, to, ofRuntimes).forEach((key, after) -> {
            Row before = unpaired.remove(key);
            if (before == null) {
                added.add(after.standing.result());
            } else if (!after.standing.name().equalsIgnoreCase(baseline)) {
                pairs.add(new Pair(before, after));
            }
        });
        double alpha = Confidence.ALPHA / Math.max(pairs.size(), 1);
        List<Change> changes = pairs.stream()
                .map(pair -> change(pair, ofRuntimes, baseline, alpha))
                .toList();
        Set<String> failures = to.results.stream()
                .filter(Result::failed)
                .map(result -> key(result, ofRuntimes))
                .collect(Collectors.toSet());
        List<Result> failed = from.results.stream()
                .filter(result -> failures.contains(key(result, ofRuntimes)))
                .toList();
        unpaired.keySet().removeAll(failures);
        List<Result> missing =
                unpaired.values().stream().map(row -> row.standing.result()).toList();
        return new Comparison(from, to, ofRuntimes, changes, missing, failed, added);
    }

    /** What a row shares with its partner on the other side. */
    private static String key(Result result, boolean ofRuntimes) {
        return Result.key(ofRuntimes ? result.job().without(Job.RUNTIME) : result.job(), result.contestant());
    }

    /** The rows that have a score. */
    private static Map<String, Row> rows(ResultFile file, Side side, boolean ofRuntimes) {
        Map<String, Row> rows = new LinkedHashMap<>();
        for (List<Result> results : Analysis.byJob(side.results).values()) {
            Ranking ranking = new Ranking(List.of(file), results, null);
            ranking.standings()
                    .forEach(standing -> rows.put(key(standing.result(), ofRuntimes), new Row(ranking, standing)));
        }
        return rows;
    }

    private static Change change(Pair pair, boolean sameRounds, @Nullable String baseline, double alpha) {
        Row before = pair.before;
        Row after = pair.after;
        Optional<Standing> oldBaseline = before.ranking.find(baseline);
        Optional<Standing> newBaseline = after.ranking.find(baseline);
        boolean toBaseline = oldBaseline.isPresent() && newBaseline.isPresent();
        boolean cold = before.sample().isCold() || after.sample().isCold();
        double allowance = 0;
        double drift = 1;
        Estimate change;
        if (sameRounds) {
            change = after.sample().over(before.sample(), true);
        } else if (toBaseline) {
            cold |= before.ranking.sample(oldBaseline.orElseThrow().name()).isCold()
                    || after.ranking.sample(newBaseline.orElseThrow().name()).isCold();
            change = after.ranking
                    .gap(after.standing, newBaseline.orElseThrow())
                    .minus(before.ranking.gap(before.standing, oldBaseline.orElseThrow()));
        } else if (after.ranking.job().variesByRound()) { // both runs had the same boards in the same rounds
            change = after.sample().over(before.sample(), true);
            allowance = Confidence.DRIFT_WITHOUT_ROUNDS;
        } else {
            change = after.sample().time().minus(before.sample().time());
            double oldDrift = driftShownBy(before.ranking);
            double newDrift = driftShownBy(after.ranking);
            allowance = Math.max(oldDrift, newDrift);
            if (!cold && Math.min(before.sample().forks(), after.sample().forks()) >= FORKS_TO_SHOW_DRIFT) {
                drift = Math.exp(Math.min(oldDrift, newDrift)); // the lesser, or noisy new code would excuse itself
            }
        }
        return new Change(
                before.standing.result(),
                after.standing.result(),
                change.withDrift(allowance).ratio(alpha),
                change.ratio(Confidence.ALPHA).high(),
                toBaseline,
                drift,
                cold);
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

    /** The median change, if every contestant moved about that much: the mark of another machine or JVM, not of other code. */
    public OptionalDouble commonShift() {
        List<Change> plain =
                changes.stream().filter(change -> !change.toBaseline()).toList();
        long contestants = plain.stream()
                .map(change -> change.after().contestant())
                .distinct()
                .count();
        if (ofRuntimes || contestants < 2) {
            return OptionalDouble.empty();
        }
        double[] logs = plain.stream()
                .mapToDouble(change -> Math.log(change.ratio().value()))
                .toArray();
        double median = StatUtils.percentile(logs, 50);
        boolean together = DoubleStream.of(logs).allMatch(log -> log / median > 0.4 && log / median < 2.5);
        return together && Math.abs(median) > NOTABLE_SHIFT
                ? OptionalDouble.of(Math.exp(median))
                : OptionalDouble.empty();
    }
}
