package merge2048.stats;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.ResultFile;
import merge2048.results.Unit;
import org.jspecify.annotations.Nullable;

/**
 * The contestants of one job, fastest first. Every pair is compared, and a contestant's rank is the range of places that
 * those comparisons leave open. So ties do not chain: A may tie with B, and B with C, while A beats C.
 */
public final class Ranking {
    /** Real noise is not quite normal, and in rounds no drift allowance makes up for that. So some risk is held back. */
    private static final double RISK_IN_ROUNDS = 0.04;

    private final List<ResultFile> files;
    private final Result first;
    private final boolean inRounds;
    private final List<Result> failed;
    private final Map<String, Sample> samples = new LinkedHashMap<>();
    private final double riskPerPair;
    private final List<Standing> standings;
    private final @Nullable String baseline;

    /** Ranks rows of one job, which come from these files. {@code baseline} names the contestant that ratios are to. */
    Ranking(List<ResultFile> files, List<Result> results, @Nullable String baseline) {
        this.files = files;
        this.baseline = baseline;
        first = results.get(0);
        inRounds = files.size() == 1 && files.get(0).ranInRounds();
        failed = results.stream().filter(Result::failed).toList();
        List<Result> finished =
                results.stream().filter(result -> !result.failed()).toList();
        finished.forEach(result -> samples.put(result.contestant(), new Sample(result)));
        double pairs = Math.max(finished.size() * (finished.size() - 1.0) / 2, 1);
        riskPerPair = (inRounds ? RISK_IN_ROUNDS : Ratio.RISK) / pairs; // Bonferroni
        standings = finished.stream()
                .map(this::place)
                .sorted(Comparator.comparingDouble(Standing::nanos).thenComparing(Standing::name))
                .toList();
    }

    private Standing place(Result result) {
        Sample sample = sample(result.contestant());
        int faster = 0;
        int slower = 0;
        for (Sample other : samples.values()) {
            faster += isSlower(sample, other) ? 1 : 0;
            slower += isSlower(other, sample) ? 1 : 0;
        }
        Verdict open = sample.isCold() ? Verdict.COLD : Verdict.TIED;
        Verdict verdict = faster > 0 ? Verdict.SLOWER : slower == samples.size() - 1 ? Verdict.FASTEST : open;
        // A row that lacks some rounds is scaled by the rounds that it has, so that their speed does not count for it.
        Sample longest = Collections.max(samples.values(), Comparator.comparingInt(Sample::forks));
        double nanos =
                Math.exp(longest.time().log() + sample.over(longest, inRounds).log());
        return new Standing(result, nanos, sample.forks(), 1 + faster, samples.size() - slower, verdict);
    }

    /** A cold row looks slow, so it may be called faster than another, but never slower. */
    private boolean isSlower(Sample sample, Sample other) {
        Estimate gap = sample.over(other, inRounds);
        return !sample.isCold() && gap.log() > 0 && gap.ratio(riskPerPair).isSlower();
    }

    public Job job() {
        return first.job();
    }

    /** The file that it comes from, or the several whose rows it joins. */
    public List<ResultFile> files() {
        return files;
    }

    /** The unit that its times are shown in. */
    public Unit unit() {
        return standings.isEmpty() ? first.unit() : standings.get(0).result().unit();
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
        return standings.stream()
                .filter(standing -> standing.verdict() != Verdict.SLOWER)
                .toList();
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

    /** One contestant's time divided by another's. The intervals of all pairs hold together. */
    public Ratio ratio(Standing standing, Standing other) {
        return standing.name().equals(other.name())
                ? Ratio.ONE
                : gap(standing, other).ratio(riskPerPair);
    }

    public boolean isSlower(Standing standing, Standing other) {
        return isSlower(sample(standing.name()), sample(other.name()));
    }

    /** The same ratio for each of the first contestant's forks. */
    public List<Double> forkRatios(Standing standing, Standing other) {
        return sample(standing.name()).forksOver(sample(other.name()), inRounds);
    }

    /** What it would take to order these contestants against the first of them. */
    public TieAdvice adviceOn(List<Standing> tied) {
        List<Estimate> gaps =
                tied.stream().skip(1).map(other -> gap(other, tied.get(0))).toList();
        return TieAdvice.of(gaps, riskPerPair, inRounds);
    }

    boolean ranInRounds() {
        return inRounds;
    }

    Estimate gap(Standing standing, Standing other) {
        return sample(standing.name()).over(sample(other.name()), inRounds);
    }

    Sample sample(String contestant) {
        return Objects.requireNonNull(samples.get(contestant));
    }
}
