package merge2048.results.stats;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.Unit;
import merge2048.results.stats.Standing.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * The contestants of one job, fastest first. Every pair is compared, and a contestant's rank is the range of places that
 * those comparisons leave open. So ties do not chain: A may tie with B, and B with C, while A beats C.
 */
public final class Ranking {
    private final List<Run> runs;
    private final int file;
    private final Result first;
    private final boolean inRounds;
    private final List<Result> failed;
    /** The contestants that have a score. */
    private final List<ForkTimes> field;

    private final Noise noise;
    final double alphaPerPair;
    private final List<Standing> standings;
    private final Pick pick;
    private final @Nullable String baseline;

    /** Ranks the rows of one job, which come from these runs. {@code baseline} names the contestant that ratios are to. */
    private Ranking(List<Run> runs, int file, List<ForkTimes> field, List<Result> failed, @Nullable String baseline) {
        this.runs = runs;
        this.file = file;
        this.field = field;
        this.failed = failed;
        this.baseline = baseline;
        first = field.isEmpty() ? failed.get(0) : field.get(0).result;
        inRounds = runs.size() == 1 && runs.get(0).history().inRounds();
        noise = inRounds ? Noise.of(field) : Noise.UNKNOWN;
        alphaPerPair = shareAmongPairs(alphaOfTable());
        List<ForkTimes> unbeaten = unbeatenAmong(field);
        standings = field.stream()
                .map(times -> place(times, unbeaten))
                .sorted(Comparator.comparingDouble(Standing::nanos).thenComparing(Standing::name))
                .toList();
        pick = pickAmong(standings);
    }

    /** One for each of the run's jobs. */
    static List<Ranking> allOf(Run run, int file, @Nullable String baseline) {
        Map<String, List<ForkTimes>> field = ForkTimes.allOf(run).stream()
                .collect(groupingBy(times -> times.result.job().key()));
        List<Ranking> rankings = new ArrayList<>();
        run.grouped(Job::key).forEach((job, results) -> {
            List<Result> failed = results.stream().filter(Result::failed).toList();
            rankings.add(new Ranking(List.of(run), file, field.getOrDefault(job, List.of()), failed, baseline));
        });
        return rankings;
    }

    /** Ranks the contestants of several runs in one table. */
    static Ranking joined(List<Ranking> parts) {
        List<Run> runs = parts.stream().flatMap(part -> part.runs.stream()).toList();
        List<ForkTimes> field =
                parts.stream().flatMap(part -> part.field.stream()).toList();
        List<Result> failed =
                parts.stream().flatMap(part -> part.failed.stream()).toList();
        return new Ranking(runs, parts.get(0).file, field, failed, parts.get(0).baseline);
    }

    /** The chance that any interval of its table misses. */
    double alphaOfTable() {
        return inRounds ? Confidence.alphaInRounds(runs.get(0)) : Confidence.ALPHA;
    }

    /**
     * The alpha of one comparison, such that the chance of any error in the table stays at {@code alpha}. By Holm's method,
     * alpha is divided among all pairs, and then again among those whose order is still in doubt. It is never divided among
     * fewer than the ratios that the table shows, since all their intervals must hold at once.
     */
    private double shareAmongPairs(double alpha) {
        List<LogEstimate> open = new ArrayList<>();
        for (int i = 0; i < field.size(); i++) {
            for (int j = 0; j < i; j++) {
                open.add(field.get(i).dividedBy(field.get(j), inRounds, noise));
            }
        }
        int fewest = Math.max(field.size() - 1, 1);
        while (open.size() > fewest) {
            double share = alpha / open.size();
            Predicate<LogEstimate> orderIsClear = gap -> gap.ratio(share).margin() < Math.abs(gap.log());
            if (!open.removeIf(orderIsClear)) {
                return share;
            }
        }
        return alpha / fewest;
    }

    private List<ForkTimes> unbeatenAmong(List<ForkTimes> some) {
        return some.stream()
                .filter(times -> some.stream().noneMatch(other -> isSlower(times, other)))
                .toList();
    }

    private Standing place(ForkTimes times, List<ForkTimes> unbeaten) {
        int faster = 0;
        int slower = 0;
        for (ForkTimes other : field) {
            faster += isSlower(times, other) ? 1 : 0;
            slower += isSlower(other, times) ? 1 : 0;
        }
        Verdict verdict = verdict(times, unbeaten);
        int worstRank = verdict == Verdict.FASTEST ? 1 : field.size() - slower;
        return new Standing(times, Math.exp(times.log()), 1 + faster, worstRank, verdict);
    }

    /** The only unbeaten one is the fastest, even if a noisy rival has lost only to a third. */
    private Verdict verdict(ForkTimes times, List<ForkTimes> unbeaten) {
        if (!unbeaten.contains(times)) {
            return Verdict.SLOWER;
        }
        if (unbeaten.size() == 1 && field.size() > 1) {
            return Verdict.FASTEST;
        }
        if (times.isCold()) {
            return Verdict.COLD;
        }
        return field.size() == 1 ? Verdict.ALONE : Verdict.TIED;
    }

    /** A row that had not warmed up looks too slow, so it may be called faster than another, but never slower. */
    private boolean isSlower(ForkTimes times, ForkTimes other) {
        LogEstimate gap = times.dividedBy(other, inRounds, noise);
        return !times.isCold() && gap.log() > 0 && gap.ratio(alphaPerPair).isSlower();
    }

    public Job job() {
        return first.job();
    }

    /** The run that it comes from, or the several whose rows it joins. */
    public List<Run> runs() {
        return runs;
    }

    /** The place of its first run among those of the analysis, counted from 0. */
    public int file() {
        return file;
    }

    public String runNames() {
        return runs.stream().map(Run::name).collect(joining(" + "));
    }

    /** The unit that its times are shown in. */
    public Unit unit() {
        return standings.isEmpty() ? first.unit() : standings.get(0).result().unit();
    }

    /** A contestant's time in that unit. */
    public double score(Standing standing) {
        return unit().fromNanos(standing.nanos());
    }

    /** Empty if every contestant failed. */
    public List<Standing> standings() {
        return standings;
    }

    /** The contestants that dropped out. They are not ranked, however fast their finished rounds were. */
    public List<Result> failed() {
        return failed;
    }

    /** All its rows: those with a place, fastest first, and then those that failed. */
    public List<Result> results() {
        return Stream.concat(standings.stream().map(Standing::result), failed.stream())
                .toList();
    }

    /** The pick among all its contestants. */
    public Pick pick() {
        return pick;
    }

    /** The pick among some of its standings, which are given fastest first. */
    public Pick pickAmong(List<Standing> some) {
        if (some.size() < 2) {
            return some.isEmpty() ? new Pick.None() : new Pick.Alone(some.get(0));
        }
        List<ForkTimes> unbeaten =
                unbeatenAmong(some.stream().map(Standing::times).toList());
        if (unbeaten.size() == 1) {
            return new Pick.Clear(some.get(0), some.get(1));
        }
        List<Standing> open =
                some.stream().filter(row -> unbeaten.contains(row.times())).toList();
        List<Standing> cold = open.stream().filter(row -> row.times().isCold()).toList();
        return cold.isEmpty() ? new Pick.Tie(open) : new Pick.NotWarm(cold);
    }

    public Optional<Standing> find(@Nullable String name) {
        return standings.stream()
                .filter(row -> row.name().equalsIgnoreCase(name))
                .findFirst();
    }

    public boolean hasFailed(String name) {
        return failed.stream().anyMatch(row -> row.contestant().equalsIgnoreCase(name));
    }

    public boolean hasBaseline() {
        return find(baseline).isPresent();
    }

    /** The contestant that ratios are to: the baseline if it is here, or else the leader. There must be one that has not failed. */
    public Standing reference() {
        return find(baseline).orElseGet(() -> standings.get(0));
    }

    /** One contestant's time divided by another's. With 95% confidence, all the intervals of a table contain their true ratios. */
    public Ratio ratio(Standing standing, Standing other) {
        return standing.equals(other) ? new Ratio(1, 0) : gap(standing, other).ratio(alphaPerPair);
    }

    public boolean isSlower(Standing standing, Standing other) {
        return isSlower(standing.times(), other.times());
    }

    /** One contestant's time divided by another's, fork by fork. */
    public List<Double> forkRatios(Standing standing, Standing other) {
        return standing.times().forksOver(other.times(), inRounds);
    }

    public boolean ranInRounds() {
        return inRounds;
    }

    /** A contestant's time. Its variance leaves out the machine's drift, which all contestants of a round share. */
    LogEstimate timeWithoutDrift(Standing standing) {
        ForkTimes times = standing.times();
        boolean hasPooledNoise = noise.freedom() > 0 && times.forks() > 0;
        return hasPooledNoise ? noise.ofOne(times) : times.time();
    }

    LogEstimate gap(Standing standing, Standing other) {
        return standing.times().dividedBy(other.times(), inRounds, noise);
    }
}
