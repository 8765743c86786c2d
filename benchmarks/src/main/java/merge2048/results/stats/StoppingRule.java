package merge2048.results.stats;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import merge2048.results.Result;
import merge2048.results.stats.Comparison.Change;

/**
 * Says how many more rounds each contestant needs. It stays for as long as its ratio to any other is an open question. A
 * question is closed once the order is clear, or the gap is known to be small, or so many rounds have been played that one
 * more would hardly narrow its interval.
 *
 * <p>Looking at the usual intervals after every round would tell two identical kernels apart in one run of five. So an early
 * look has an alpha of at most 0.001, whatever the final table has. This is the Haybittle–Peto rule.
 *
 * @param smallGapAtTheTop the ratio within which a contestant may stay tied with the leader or the baseline
 * @param smallGap the same for any other pair
 * @param mostForks shared among the contestants of a job, this gives the most rounds; so a small field gets more
 * @param roundsOfALargeField however many contestants there are, they may get this many rounds
 */
public record StoppingRule(double smallGapAtTheTop, double smallGap, int mostForks, int roundsOfALargeField) {
    public static final StoppingRule USUAL = new StoppingRule(1.05, 1.2, 80, 10);
    public static final StoppingRule QUICK = new StoppingRule(1.15, 1.25, 12, 3);

    /** For a run that a clock ends: it goes on until every gap is found, or is shown to be a tie. */
    public static final StoppingRule THOROUGH = new StoppingRule(Confidence.TIE, Confidence.TIE, 0, 1_000_000);

    /** A small gap must also be known to about ±11%, and a clear one to within a factor of 1.5. */
    private static final double SHARP = Math.log(1.11);

    private static final double ROUGH = Math.log(1.5);

    /** The fewest rounds that give an interval. */
    public static final int FEWEST_ROUNDS = 2;

    private static final int ROUNDS_TO_OUTWEIGH_A_COLD_FORK = 4;

    /**
     * The rounds that each row still needs, by its {@linkplain Result#key() key}; 0 once it may leave. Anything more is a
     * forecast, which assumes that the gaps and the noise stay as they are.
     */
    public Map<String, Integer> roundsLeft(Analysis analysis) {
        Map<String, Integer> left = new HashMap<>();
        for (Ranking ranking : analysis.rankings()) {
            List<Standing> all = ranking.standings();
            int most = mostRounds(all.size());
            for (Standing one : all) {
                int fewest = one.sample().isCold() ? Math.min(ROUNDS_TO_OUTWEIGH_A_COLD_FORK, most) : FEWEST_ROUNDS;
                left.merge(one.result().key(), Math.max(fewest - one.sample().forks(), 0), Math::max);
                for (Standing other : all.subList(0, all.indexOf(one))) {
                    boolean top =
                            other.equals(all.get(0)) || List.of(one, other).contains(ranking.reference());
                    double small = top ? smallGapAtTheTop : smallGap;
                    int rounds = roundsLeft(ranking.gap(one, other), ranking.alphaPerPair, small, most);
                    // Ratios get sharper only in shared rounds. So the reference stays too, and so does everyone
                    // up to the nearest contestant that beats these two.
                    int ahead = all.indexOf(other);
                    while (ahead > 0 && !ranking.isSlower(other, all.get(ahead))) {
                        ahead--;
                    }
                    Stream.concat(all.subList(ahead, all.indexOf(one) + 1).stream(), Stream.of(ranking.reference()))
                            .forEach(row -> left.merge(row.result().key(), rounds, Math::max));
                }
            }
        }
        // On several runtimes, each kernel's change against the first runtime is a question too.
        for (Comparison runtimes : analysis.comparisons()) {
            int most = mostRounds(2 * runtimes.changes().size());
            for (Change change : runtimes.changes()) {
                int rounds = roundsLeft(change.gap(), runtimes.alpha(), smallGapAtTheTop, most);
                Stream.of(change.before(), change.after()).forEach(row -> left.merge(row.key(), rounds, Math::max));
            }
        }
        return left;
    }

    private int mostRounds(int contestants) {
        return Math.max(roundsOfALargeField, mostForks / Math.max(contestants, 2));
    }

    private static int roundsLeft(Estimate gap, double alpha, double small, int mostRounds) {
        if (gap.rounds() < FEWEST_ROUNDS) {
            return 1;
        }
        int more = 0;
        while (gap.rounds() + more < mostRounds && !isClosed(gap.after(more), alpha, small)) {
            more += 1 + more / 4; // a forecast far ahead need not be exact
        }
        return Math.min(more, Math.max(mostRounds - gap.rounds(), 0));
    }

    private static boolean isClosed(Estimate gap, double alpha, double small) {
        Ratio early = gap.ratio(Math.min(Confidence.EARLY_ALPHA, alpha));
        double margin = gap.ratio(alpha).margin();
        return ((early.isSlower() || early.isFaster()) && margin <= ROUGH)
                || (early.isWithin(small) && margin <= SHARP);
    }
}
