package merge2048.results.stats;

import merge2048.results.Run;

/** The constants of the statistics. docs/method.md explains each. */
final class Confidence {
    /** The chance that any interval in a table misses, where the intervals also allow for drift. */
    static final double ALPHA = 0.05;

    /**
     * The same for forks that ran in rounds. The rest of the 5% is kept for the early looks of the stopping rule, for
     * continued runs, and because real noise has heavier tails than a normal curve.
     */
    static final double ALPHA_IN_ROUNDS = 0.015;

    /** The alpha of a look that may end a contestant's rounds early. */
    static final double EARLY_ALPHA = 0.001;

    /** A few rounds may agree by chance, and a run must not stop just then. So an early look takes one to be 5% off. */
    static final double LEAST_SUM_OF_SQUARES = 0.05 * 0.05;

    /** A smaller ratio is a tie, however well it is measured. */
    static final double TIE = 1.02;

    /**
     * With two or three forks, Student's t allows for absurd noise, and would tie a 25-fold gap. So the noise of one fork is
     * taken to be at most this, or twice what was seen.
     */
    static final double WORST_FORK_NOISE = 0.25;

    /**
     * How far the machine is taken to drift between two rows whose forks did not run in rounds. It is about the spread of
     * identical kernels in one stock JMH run.
     */
    static final double DRIFT_WITHOUT_ROUNDS = Math.log(1.04);

    /**
     * A machine's state favours some kernels for a whole run, which no number of forks averages out. This is the standard
     * deviation that we assume for that favour. Most kernels show less, but flag-textbook has shown more.
     */
    static final double FAVOUR_OF_A_RUN = 0.045;

    private Confidence() {}

    /** Each {@code --continue} is one more chance to see a gap that is not there, so each gets a smaller alpha. */
    static double alphaInRounds(Run run) {
        return ALPHA_IN_ROUNDS / Math.pow(1.0 + run.history().continuations(), 2);
    }
}
