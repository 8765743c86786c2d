package merge2048.results.stats;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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

    /** Ranks rows of one job, which come from these runs. {@code baseline} names the contestant that ratios are to. */
    Ranking(List<Run> runs, List<Result> results, @Nullable String baseline) {
        this.runs = runs;
        this.baseline = baseline;
        first = results.get(0);
        inRounds = runs.size() == 1 && runs.get(0).history().inRounds();
        failed = results.stream().filter(Result::failed).toList();
        samples = results.stream().filter(row -> !row.failed()).map(Sample::new).toList();
        noise = inRounds ? Noise.of(samples) : Noise.UNKNOWN;
        alphaPerPair = shareAmongPairs(inRounds ? Confidence.alphaInRounds(runs.get(0)) : Confidence.ALPHA);
        // The rows may have had different rounds, so all are timed by their ratio to one that had the most.
        Comparator<Sample> bySpeed =
                Comparator.comparingDouble(sample -> -sample.time().log());
        Optional<Sample> pivot =
                samples.stream().max(Comparator.comparingInt(Sample::forks).thenComparing(bySpeed));
        standings = samples.stream()
                .map(sample -> place(sample, pivot.orElseThrow()))
                .sorted(Comparator.comparingDouble(Standing::nanos).thenComparing(Standing::name))
                .toList();
    }

    /**
     * Holm's method: alpha is divided among the pairs, and again among fewer once some are beyond doubt. It stops at the
     * number of ratios that the table shows, so that their intervals still hold together.
     */
    private double shareAmongPairs(double alpha) {
        List<Estimate> open = new ArrayList<>();
        for (int i = 0; i < samples.size(); i++) {
            for (int j = 0; j < i; j++) {
                open.add(samples.get(i).over(samples.get(j), inRounds, noise));
            }
        }
        int fewest = Math.max(samples.size() - 1, 1);
        while (open.size() > fewest) {
            double share = alpha / open.size();
            if (!open.removeIf(gap -> gap.ratio(share).margin() < Math.abs(gap.log()))) {
                return share;
            }
        }
        return alpha / fewest;
    }

    private Standing place(Sample sample, Sample pivot) {
        int faster = 0;
        int slower = 0;
        for (Sample other : samples) {
            faster += isSlower(sample, other) ? 1 : 0;
            slower += isSlower(other, sample) ? 1 : 0;
        }
        Verdict verdict = verdict(sample, faster, slower);
        double log = pivot.time().log() + sample.over(pivot, inRounds, noise).log();
        return new Standing(sample, Math.exp(log), 1 + faster, samples.size() - slower, verdict);
    }

    /** {@code faster} and {@code slower} count the others that clearly are. */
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

    /** A cold row looks slow, so it may be called faster than another, but never slower. */
    private boolean isSlower(Sample sample, Sample other) {
        Estimate gap = sample.over(other, inRounds, noise);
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

    /** Those that may be the fastest. */
    public List<Standing> winners() {
        return standings.stream().filter(row -> row.verdict() != Verdict.SLOWER).toList();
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

    /** The contestant that ratios are to: the baseline if it is here, or else the leader. */
    public Standing reference() {
        return find(baseline).orElseGet(() -> standings.get(0));
    }

    /** One contestant's time divided by another's. The intervals of all ratios to one contestant hold together. */
    public Ratio ratio(Standing standing, Standing other) {
        return standing.equals(other) ? new Ratio(1, 0) : gap(standing, other).ratio(alphaPerPair);
    }

    public boolean isSlower(Standing standing, Standing other) {
        return isSlower(standing.sample(), other.sample());
    }

    /** The same ratio for each of the first contestant's forks. */
    public List<Double> forkRatios(Standing standing, Standing other) {
        return standing.sample().forksOver(other.sample(), inRounds);
    }

    public boolean ranInRounds() {
        return inRounds;
    }

    Estimate gap(Standing standing, Standing other) {
        return standing.sample().over(other.sample(), inRounds, noise);
    }
}
