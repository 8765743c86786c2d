package merge2048.stats;

import java.util.List;
import org.apache.commons.math3.distribution.TDistribution;

/**
 * What it would take to settle a tie: to find each gap, or to show that it is under 2%.
 *
 * @param rounds for {@link Kind#MORE_ROUNDS}, how many a new run needs
 */
public record TieAdvice(Kind kind, int rounds) {
    public static final int MOST_ROUNDS = 1000;

    /** The advice should hold four times in five. It aims higher, because the noise is itself only an estimate. */
    private static final double ODDS = 0.88;

    /** Where there is no spread to go by. */
    private static final int USUAL_ROUNDS = 12;

    /** The kinds of advice. */
    public enum Kind {
        /** The intervals show every gap to be under 2%. */
        SETTLED,
        MORE_ROUNDS,
        /** Even {@link #MOST_ROUNDS} would not do. */
        TOO_NOISY,
        /** The forks did not run in rounds, and a gap is no larger than the drift that this leaves unseen. */
        WITHIN_DRIFT,
        /** The forks did not run in rounds, but the gaps are large enough that more of them may do. */
        MORE_FORKS
    }

    static TieAdvice of(List<Estimate> gaps, double risk, boolean inRounds) {
        List<Estimate> open =
                gaps.stream().filter(gap -> !gap.ratio(risk).isNegligible()).toList();
        if (open.isEmpty()) {
            return new TieAdvice(Kind.SETTLED, 0);
        }
        if (!inRounds) {
            boolean hidden = open.stream().anyMatch(gap -> Math.abs(gap.log()) <= gap.drift());
            return new TieAdvice(hidden ? Kind.WITHIN_DRIFT : Kind.MORE_FORKS, 0);
        }
        if (open.stream().anyMatch(gap -> gap.drift() > 0)) { // there was only one round
            return new TieAdvice(Kind.MORE_ROUNDS, USUAL_ROUNDS);
        }
        int done = (int) open.stream().mapToDouble(Estimate::freedom).max().orElseThrow() + 1;
        for (int rounds = next(done); rounds <= MOST_ROUNDS; rounds = next(rounds)) {
            double odds = 1;
            for (Estimate gap : open) {
                odds *= oddsOfSettling(gap, rounds, risk);
            }
            if (odds >= ODDS) {
                return new TieAdvice(Kind.MORE_ROUNDS, rounds);
            }
        }
        return new TieAdvice(Kind.TOO_NOISY, 0);
    }

    /** Round numbers only: the advice is not exact. */
    private static int next(int rounds) {
        int step = rounds < 20 ? 2 : rounds < 100 ? 10 : 50;
        return rounds + step - rounds % step;
    }

    /**
     * A new run will find another gap than the one seen, because both are noisy. It stays unsettled if that gap is too large
     * to be shown negligible and too small to be shown real, on either side of zero.
     */
    private static double oddsOfSettling(Estimate gap, int rounds, double risk) {
        double newVariance = gap.variance() * (gap.freedom() + 1) / rounds;
        double margin = Estimate.t(rounds - 1, risk) * Math.sqrt(newVariance);
        double tie = Math.log(Ratio.TIE);
        double from = Math.max(tie - margin, 0);
        double to = Math.max(tie, margin);
        double spread = Math.max(Math.sqrt(gap.variance() + newVariance), 1e-9);
        TDistribution newGap = Estimate.student(gap.freedom());
        return 1
                - newGap.probability((from - gap.log()) / spread, (to - gap.log()) / spread)
                - newGap.probability((-to - gap.log()) / spread, (-from - gap.log()) / spread);
    }
}
