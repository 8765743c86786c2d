package merge2048.results.stats;

import java.util.List;
import java.util.Optional;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.jspecify.annotations.Nullable;

/**
 * What changed on one job from one run to another, or within a run from one runtime to another. It stands by itself: no other
 * job bears on its intervals.
 *
 * <p>Two runs never meet quite the same machine. So the median change of the contestants is taken as what they all share,
 * and each contestant is judged by what is left, its own change.
 *
 * @param alpha that of each change's interval
 * @param changes for each contestant that has a score on both sides, in the order of the earlier one
 */
public record Comparison(Ranking before, Ranking after, Basis basis, double alpha, List<Change> changes) {
    /** With fewer contestants, one that has changed would move the median. */
    private static final int FEWEST_FOR_A_SHARED_CHANGE = 3;

    /** What the changes are judged by. */
    public enum Basis {
        /** The time on another runtime of the same run. */
        RUNTIME,
        /** The ratio to the baseline in each file. The baseline itself has no change. */
        BASELINE,
        /** The time, without the change that all contestants share. */
        OWN_CHANGE,
        /** The time, with any change in the machine's speed. */
        PLAIN_TIME
    }

    /** The later runtimes of a job share one table, so alpha is divided among all {@code laterRuntimes}. */
    static Comparison ofRuntimes(Ranking before, Ranking after, int laterRuntimes) {
        List<RowPair> pairs = RowPair.allOf(before, after);
        boolean inRounds = after.ranInRounds();
        double alpha = after.alphaOfTable() / Math.max(pairs.size() * laterRuntimes, 1);
        List<Change> changes = pairs.stream()
                .map(pair -> change(pair, inRounds ? pair.byRound() : pair.plain(), alpha, null, pair.isCold()))
                .toList();
        return new Comparison(before, after, Basis.RUNTIME, alpha, changes);
    }

    static Comparison ofFiles(Ranking before, Ranking after, @Nullable String baseline) {
        List<RowPair> pairs = RowPair.allOf(before, after);
        Optional<RowPair> base = pairs.stream()
                .filter(pair -> pair.after().name().equalsIgnoreCase(baseline))
                .findFirst();
        if (base.isPresent()) {
            return against(base.get(), pairs);
        }
        double alpha = Confidence.ALPHA / Math.max(pairs.size(), 1);
        double[] warm = pairs.stream()
                .filter(pair -> !pair.isCold())
                .mapToDouble(RowPair::logOfChange)
                .toArray();
        boolean hasShared = warm.length >= FEWEST_FOR_A_SHARED_CHANGE;
        double shared = new Median().evaluate(warm);
        List<Change> changes = pairs.stream()
                .map(pair ->
                        change(pair, pair.plain(), alpha, hasShared ? pair.own(shared, alpha) : null, pair.isCold()))
                .toList();
        return new Comparison(before, after, hasShared ? Basis.OWN_CHANGE : Basis.PLAIN_TIME, alpha, changes);
    }

    private static Comparison against(RowPair base, List<RowPair> pairs) {
        double alpha = Confidence.ALPHA / Math.max(pairs.size() - 1, 1);
        List<Change> changes = pairs.stream()
                .filter(pair -> !pair.equals(base))
                .map(pair -> change(pair, pair.against(base), alpha, null, pair.isCold() || base.isCold()))
                .toList();
        return new Comparison(base.earlier(), base.later(), Basis.BASELINE, alpha, changes);
    }

    private static Change change(RowPair pair, LogEstimate gap, double alpha, @Nullable Ratio own, boolean cold) {
        return new Change(pair.before().result(), pair.after().result(), gap.ratio(alpha), gap, own, cold);
    }

    public boolean ofRuntimes() {
        return basis == Basis.RUNTIME;
    }

    public List<Change> withVerdict(Change.Verdict verdict) {
        return changes.stream().filter(change -> change.verdict() == verdict).toList();
    }

    public Optional<Change> find(String contestant) {
        return changes.stream()
                .filter(change -> change.after().contestant().equalsIgnoreCase(contestant))
                .findFirst();
    }
}
