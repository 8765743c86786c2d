package merge2048.results.stats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.Unit;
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
    private final Map<String, Sample> samples = new LinkedHashMap<>();
    private final Noise noise;
    private final double alphaPerPair;
    private final List<Standing> standings;
    private final @Nullable String baseline;

    /** Ranks rows of one job, which come from these runs. {@code baseline} names the contestant that ratios are to. */
    Ranking(List<Run> runs, List<Result> results, @Nullable String baseline) {
        this.runs = runs;
        this.baseline = baseline;
        first = results.get(0);
        inRounds = runs.size() == 1 && runs.get(0).history().inRounds();
        failed = results.stream().filter(Result::failed).toList();
        List<Result> finished =
                results.stream().filter(result -> !result.failed()).toList();
        finished.forEach(result -> samples.put(result.contestant(), new Sample(result)));
        noise = inRounds ? Noise.of(List.copyOf(samples.values())) : Noise.UNKNOWN;
        alphaPerPair =
                shareAmongPairs(inRounds ? Confidence.alphaInRounds(runs.get(0).history()) : Confidence.ALPHA);
        // The rows may have had different rounds, so all are timed by their ratio to one that had the most.
        Optional<Result> pivot = finished.stream()
                .max(Comparator.comparingInt((Result row) -> row.forks().size())
                        .thenComparingDouble(
                                row -> -sample(row.contestant()).time().log()));
        standings = finished.stream()
                .map(row -> place(row, sample(pivot.orElseThrow().contestant())))
                .sorted(Comparator.comparingDouble(Standing::nanos).thenComparing(Standing::name))
                .toList();
    }

    /**
     * Holm's method: alpha is divided among the pairs, and again among fewer once some are beyond doubt. It stops at the
     * number of ratios that the table shows, so that their intervals still hold together.
     */
    private double shareAmongPairs(double alpha) {
        List<Sample> all = List.copyOf(samples.values());
        List<Estimate> open = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            for (int j = 0; j < i; j++) {
                open.add(all.get(i).over(all.get(j), inRounds, noise));
            }
        }
        int fewest = Math.max(all.size() - 1, 1);
        while (open.size() > fewest) {
            double share = alpha / open.size();
            if (!open.removeIf(gap -> gap.ratio(share).margin() < Math.abs(gap.log()))) {
                return share;
            }
        }
        return alpha / fewest;
    }

    private Standing place(Result result, Sample pivot) {
        Sample sample = sample(result.contestant());
        int faster = 0;
        int slower = 0;
        for (Sample other : samples.values()) {
            faster += isSlower(sample, other) ? 1 : 0;
            slower += isSlower(other, sample) ? 1 : 0;
        }
        Verdict verdict;
        if (faster > 0) {
            verdict = Verdict.SLOWER;
        } else if (slower > 0 && slower == samples.size() - 1) {
            verdict = Verdict.FASTEST;
        } else {
            verdict = sample.isCold() ? Verdict.COLD : samples.size() == 1 ? Verdict.ALONE : Verdict.TIED;
        }
        double nanos = Math.exp(
                pivot.time().log() + sample.over(pivot, inRounds, noise).log());
        return new Standing(result, nanos, sample.forks(), 1 + faster, samples.size() - slower, verdict);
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
        return runs.stream().map(Run::name).collect(Collectors.joining(" + "));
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
                .filter(standing -> standing.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** The contestant that ratios are to: the baseline if it is here, or else the leader. */
    public Standing reference() {
        return find(baseline).orElseGet(() -> standings.get(0));
    }

    /** One contestant's time divided by another's. The intervals of all ratios to one contestant hold together. */
    public Ratio ratio(Standing standing, Standing other) {
        return standing.name().equals(other.name())
                ? Ratio.ONE
                : gap(standing, other).ratio(alphaPerPair);
    }

    public boolean isSlower(Standing standing, Standing other) {
        return isSlower(sample(standing.name()), sample(other.name()));
    }

    /** The same ratio for each of the first contestant's forks. */
    public List<Double> forkRatios(Standing standing, Standing other) {
        return sample(standing.name()).forksOver(sample(other.name()), inRounds);
    }

    double alphaPerPair() {
        return alphaPerPair;
    }

    /** Whether its time is only an upper limit, since it had not warmed up. */
    public boolean isCold(Standing standing) {
        return sample(standing.name()).isCold();
    }

    public boolean ranInRounds() {
        return inRounds;
    }

    Estimate gap(Standing standing, Standing other) {
        return sample(standing.name()).over(sample(other.name()), inRounds, noise);
    }

    Sample sample(String contestant) {
        return Objects.requireNonNull(samples.get(contestant));
    }
}
