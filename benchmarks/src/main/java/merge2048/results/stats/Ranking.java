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
    private final Result first;
    private final boolean inRounds;
    private final List<Result> failed;
    private final List<Sample> samples;
    private final Noise noise;
    final double alphaPerPair;
    private final List<Standing> standings;
    private final @Nullable String baseline;

    /** Ranks the rows of one job, which come from these runs. {@code baseline} names the contestant that ratios are to. */
    Ranking(List<Run> runs, List<Sample> samples, List<Result> failed, @Nullable String baseline) {
        this.runs = runs;
        this.samples = samples;
        this.failed = failed;
        this.baseline = baseline;
        first = samples.isEmpty() ? failed.get(0) : samples.get(0).result;
        inRounds = runs.size() == 1 && runs.get(0).history().inRounds();
        noise = inRounds ? Noise.of(samples) : Noise.UNKNOWN;
        alphaPerPair = shareAmongPairs(inRounds ? Confidence.alphaInRounds(runs.get(0)) : Confidence.ALPHA);
        standings = samples.stream()
                .map(this::place)
                .sorted(Comparator.comparingDouble(Standing::nanos).thenComparing(Standing::name))
                .toList();
    }

    /** One for each of the run's jobs. */
    static List<Ranking> allOf(Run run, @Nullable String baseline) {
        Map<String, List<Sample>> samples = Sample.allOf(run).stream()
                .collect(groupingBy(sample -> sample.result.job().key()));
        List<Ranking> rankings = new ArrayList<>();
        run.grouped(Job::key).forEach((job, results) -> {
            List<Result> failed = results.stream().filter(Result::failed).toList();
            rankings.add(new Ranking(List.of(run), samples.getOrDefault(job, List.of()), failed, baseline));
        });
        return rankings;
    }

    /** Ranks the contestants of several runs in one table. */
    static Ranking joined(List<Ranking> parts) {
        List<Run> runs = parts.stream().flatMap(part -> part.runs.stream()).toList();
        List<Sample> samples =
                parts.stream().flatMap(part -> part.samples.stream()).toList();
        List<Result> failed =
                parts.stream().flatMap(part -> part.failed.stream()).toList();
        return new Ranking(runs, samples, failed, parts.get(0).baseline);
    }

    /**
     * The alpha of one comparison, such that the chance of any error in the table stays at {@code alpha}. By Holm's method,
     * alpha is divided among all pairs, and then again among those whose order is still in doubt. It is never divided among
     * fewer than the ratios that the table shows, since all their intervals must hold at once.
     */
    private double shareAmongPairs(double alpha) {
        List<Estimate> open = new ArrayList<>();
        for (int i = 0; i < samples.size(); i++) {
            for (int j = 0; j < i; j++) {
                open.add(samples.get(i).dividedBy(samples.get(j), inRounds, noise));
            }
        }
        int fewest = Math.max(samples.size() - 1, 1);
        while (open.size() > fewest) {
            double share = alpha / open.size();
            Predicate<Estimate> orderIsClear = gap -> gap.ratio(share).margin() < Math.abs(gap.log());
            if (!open.removeIf(orderIsClear)) {
                return share;
            }
        }
        return alpha / fewest;
    }

    private Standing place(Sample sample) {
        int faster = 0;
        int slower = 0;
        for (Sample other : samples) {
            faster += isSlower(sample, other) ? 1 : 0;
            slower += isSlower(other, sample) ? 1 : 0;
        }
        Verdict verdict = verdict(sample, faster, slower);
        return new Standing(sample, Math.exp(sample.log()), 1 + faster, samples.size() - slower, verdict);
    }

    /** {@code faster} and {@code slower} say how many others are clearly faster, and clearly slower. */
    private Verdict verdict(Sample sample, int faster, int slower) {
        if (faster > 0) {
            return Verdict.SLOWER;
        }
        if (slower > 0 && slower == samples.size() - 1) {
            return Verdict.FASTEST;
        }
        if (sample.isCold()) {
            return Verdict.COLD;
        }
        return samples.size() == 1 ? Verdict.ALONE : Verdict.TIED;
    }

    /** A row that had not warmed up looks too slow, so it may be called faster than another, but never slower. */
    private boolean isSlower(Sample sample, Sample other) {
        Estimate gap = sample.dividedBy(other, inRounds, noise);
        return !sample.isCold() && gap.log() > 0 && gap.ratio(alphaPerPair).isSlower();
    }

    public Job job() {
        return first.job();
    }

    /** The run that it comes from, or the several whose rows it joins. */
    public List<Run> runs() {
        return runs;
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

    /** Those that may be the fastest. */
    public List<Standing> winners() {
        return winnersAmong(standings);
    }

    /** The members of {@code some} that no other member clearly beats. */
    public List<Standing> winnersAmong(List<Standing> some) {
        return some.stream()
                .filter(row -> some.stream().noneMatch(other -> isSlower(row, other)))
                .toList();
    }

    /** The best of those that cannot be the fastest, if there is one. */
    public Optional<Standing> runnerUp() {
        return standings.stream().filter(row -> row.verdict() == Verdict.SLOWER).findFirst();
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
        return isSlower(standing.sample(), other.sample());
    }

    /** One contestant's time divided by another's, fork by fork. */
    public List<Double> forkRatios(Standing standing, Standing other) {
        return standing.sample().forksOver(other.sample(), inRounds);
    }

    public boolean ranInRounds() {
        return inRounds;
    }

    /** A contestant's time. Its variance leaves out the machine's drift, which all contestants of a round share. */
    Estimate timeWithoutDrift(Standing standing) {
        Sample sample = standing.sample();
        boolean hasPooledNoise = noise.freedom() > 0 && sample.forks() > 0;
        return hasPooledNoise ? noise.ofOne(sample) : sample.time();
    }

    Estimate gap(Standing standing, Standing other) {
        return standing.sample().dividedBy(other.sample(), inRounds, noise);
    }
}
