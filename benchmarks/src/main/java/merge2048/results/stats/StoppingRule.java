package merge2048.results.stats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import merge2048.results.Result;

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
        Stream<OpenQuestion> ofRankings = analysis.rankings().stream().flatMap(ranking -> questions(ranking).stream());
        Stream<OpenQuestion> ofRuntimes =
                analysis.comparisons().stream().flatMap(runtimes -> questions(runtimes).stream());
        Stream.concat(ofRankings, ofRuntimes)
                .forEach(question -> question.rows.forEach(row -> left.merge(row.key(), question.rounds, Math::max)));
        return left;
    }

    /** Something that is still to be found out, in so many more rounds of these rows. */
    private record OpenQuestion(int rounds, List<Result> rows) {}

    private List<OpenQuestion> questions(Ranking ranking) {
        List<Standing> all = ranking.standings();
        int most = mostRounds(all.size());
        List<OpenQuestion> questions = new ArrayList<>();
        for (int place = 0; place < all.size(); place++) {
            Standing slower = all.get(place);
            int fewest = slower.times().isCold() ? Math.min(ROUNDS_TO_OUTWEIGH_A_COLD_FORK, most) : FEWEST_ROUNDS;
            questions.add(new OpenQuestion(Math.max(fewest - slower.times().forks(), 0), List.of(slower.result())));
            for (Standing faster : all.subList(0, place)) {
                boolean atTheTop =
                        faster.equals(all.get(0)) || List.of(slower, faster).contains(ranking.reference());
                double small = atTheTop ? smallGapAtTheTop : smallGap;
                int rounds = roundsLeft(ranking.gap(slower, faster), ranking.alphaPerPair, small, most);
                questions.add(new OpenQuestion(rounds, rowsToKeep(ranking, faster, slower)));
            }
        }
        return questions;
    }

    /**
     * A ratio gets sharper only in rounds that both of its rows play. So a close pair is joined by the rows that its places
     * depend on: those between the two, those ahead up to the first that is clearly faster, and the reference of the ratios.
     */
    private static List<Result> rowsToKeep(Ranking ranking, Standing faster, Standing slower) {
        List<Standing> all = ranking.standings();
        int first = all.indexOf(faster);
        while (first > 0 && !ranking.isSlower(faster, all.get(first))) {
            first--;
        }
        List<Standing> neighbours = all.subList(first, all.indexOf(slower) + 1);
        return Stream.concat(neighbours.stream(), Stream.of(ranking.reference()))
                .map(Standing::result)
                .toList();
    }

    /** On several runtimes, each kernel's change against the first runtime is a question too. */
    private List<OpenQuestion> questions(Comparison runtimes) {
        int most = mostRounds(2 * runtimes.changes().size());
        List<OpenQuestion> questions = new ArrayList<>();
        for (Change change : runtimes.changes()) {
            int rounds = roundsLeft(change.gap(), runtimes.alpha(), smallGapAtTheTop, most);
            questions.add(new OpenQuestion(rounds, List.of(change.before(), change.after())));
        }
        return questions;
    }

    private int mostRounds(int contestants) {
        return Math.max(roundsOfALargeField, mostForks / Math.max(contestants, 2));
    }

    private static int roundsLeft(LogEstimate gap, double alpha, double small, int mostRounds) {
        if (gap.rounds() < FEWEST_ROUNDS) {
            return 1;
        }
        int more = 0;
        while (gap.rounds() + more < mostRounds && !isClosed(gap.after(more), alpha, small)) {
            more += 1 + more / 4; // a forecast far ahead need not be exact
        }
        return Math.min(more, Math.max(mostRounds - gap.rounds(), 0));
    }

    private static boolean isClosed(LogEstimate gap, double alpha, double small) {
        Ratio early = gap.ratio(Math.min(Confidence.EARLY_ALPHA, alpha));
        double margin = gap.ratio(alpha).margin();
        boolean orderIsClear = early.isSlower() || early.isFaster();
        return (orderIsClear && margin <= ROUGH) || (early.isWithin(small) && margin <= SHARP);
    }
}
