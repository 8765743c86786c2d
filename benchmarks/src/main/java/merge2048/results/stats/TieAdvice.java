package merge2048.results.stats;

import java.util.List;
import merge2048.results.Mode;
import merge2048.results.Result;
import merge2048.results.RunFact;
import merge2048.results.StudentT;
import org.apache.commons.math3.distribution.TDistribution;

/**
 * What it would take to settle a tie: to find each gap, or to show that it is under 2%.
 *
 * @param minutes for {@link Kind#MORE_TIME}, how much longer the run should go on
 */
public record TieAdvice(Kind kind, int minutes) {
    public static final int MOST_MINUTES = 10;

    /** The advice should hold four times in five. It aims higher, because the noise is itself only an estimate. */
    private static final double ODDS = 0.85;

    /** The kinds of advice. */
    public enum Kind {
        /** The intervals show every gap to be under 2%. */
        SETTLED,
        MORE_TIME,
        /** Even {@link #MOST_MINUTES} would probably not do. */
        TOO_CLOSE,
        /** The forks did not run in rounds, and a gap is no larger than the drift that this leaves unseen. */
        WITHIN_DRIFT,
        /** The forks did not run in rounds, but the gaps are large enough that more of them may do. */
        MORE_FORKS,
        /** The file has neither forks nor errors. */
        NO_ERRORS,
        /** The file has no forks, and its errors are over single calls, which tell nothing of how forks differ. */
        ERRORS_OF_CALLS
    }

    /** What it would take to order these contestants against the first of them. */
    public static TieAdvice on(Ranking ranking, List<Standing> tied) {
        List<Estimate> open = tied.stream()
                .skip(1)
                .map(other -> ranking.gap(other, tied.get(0)))
                .filter(gap -> !gap.ratio(ranking.alphaPerPair()).isNegligible())
                .toList();
        if (open.isEmpty()) {
            return new TieAdvice(Kind.SETTLED, 0);
        }
        if (!ranking.ranInRounds()) {
            return new TieAdvice(withoutRounds(open, tied.get(0).result()), 0);
        }
        if (open.stream().anyMatch(gap -> gap.drift() > 0)) { // one round shows no spread to go by
            return new TieAdvice(Kind.MORE_TIME, 1);
        }
        // Older files do not tell how long a round took; a fork took about a second and a half.
        double recorded = tied.get(0).result().number(RunFact.ROUND_SECONDS);
        double roundSeconds =
                recorded > 0 ? recorded : 1.5 * ranking.standings().size();
        for (int minutes = 1; minutes <= MOST_MINUTES; minutes++) {
            double odds = 1;
            for (Estimate gap : open) {
                odds *= oddsOfSettling(gap, Math.floor(60 * minutes / roundSeconds), ranking.alphaPerPairIfContinued());
            }
            if (odds >= ODDS) {
                return new TieAdvice(Kind.MORE_TIME, minutes);
            }
        }
        return new TieAdvice(Kind.TOO_CLOSE, 0);
    }

    private static Kind withoutRounds(List<Estimate> gaps, Result row) {
        if (gaps.stream().anyMatch(gap -> Double.isNaN(gap.variance()))) {
            return Kind.NO_ERRORS;
        }
        if (row.job().mode() == Mode.SAMPLE_TIME && row.forks().isEmpty()) {
            return Kind.ERRORS_OF_CALLS;
        }
        return gaps.stream().anyMatch(gap -> Math.abs(gap.log()) <= gap.drift()) ? Kind.WITHIN_DRIFT : Kind.MORE_FORKS;
    }

    /**
     * More rounds will move the gap that was seen, because it is noisy. It stays unsettled if it then is too large to be shown
     * negligible and too small to be shown real, on either side of zero.
     */
    private static double oddsOfSettling(Estimate gap, double moreRounds, double alpha) {
        double rounds = gap.freedom() + 1 + moreRounds;
        double finalVariance = gap.variance() * (gap.freedom() + 1) / rounds;
        double margin = StudentT.quantile(rounds - 1, alpha) * Math.sqrt(finalVariance);
        double tie = Math.log(Confidence.TIE);
        double from = Math.max(tie - margin, 0);
        double to = Math.max(tie, margin);
        double spread = Math.max(Math.sqrt(gap.variance() - finalVariance), 1e-9);
        TDistribution finalGap = StudentT.of(gap.freedom());
        return 1
                - finalGap.probability((from - gap.log()) / spread, (to - gap.log()) / spread)
                - finalGap.probability((-to - gap.log()) / spread, (-from - gap.log()) / spread);
    }
}
