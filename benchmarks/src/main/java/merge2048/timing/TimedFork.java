package merge2048.timing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import merge2048.errors.Failure;
import merge2048.harness.Order;
import merge2048.harness.Order.Purpose;
import merge2048.harness.Turn;
import merge2048.results.Fork;
import merge2048.results.Pace;

/**
 * Leads one fork through its warm-up, its measurement and its check, a turn at a time. In a turn, the fork repeats the
 * benchmark's work as often as it is told. After a failure it does nothing more.
 */
final class TimedFork {
    /** Short enough that neighbouring turns run under the same load, and long enough that waking up costs little. */
    private static final long TURN_NANOS = 20_000_000;

    /** One quick turn may have met easy boards, so the next turn gets at most this many times the repeats. */
    private static final int MOST_GROWTH_OF_REPEATS = 4;

    final Contestant contestant;
    final List<Turn> measured = new ArrayList<>();

    /** Why the fork gives no result; empty while all is well. */
    String failure = "";

    private final Contest contest;

    private final Pace pace;
    /** A pass is the repeats that cover a set of boards once. A measurement holds only whole passes. */
    private final int repeatsPerPass;

    private final int round;
    private final Host.ForkJvm jvm;
    private final List<Turn> warmUp = new ArrayList<>();

    /** About how many repeats fill a turn. */
    private long repeatsPerTurn = 1;

    TimedFork(Contest contest, Contestant contestant, int round, Host.ForkJvm jvm) {
        this.contest = contest;
        this.contestant = contestant;
        this.round = round;
        this.jvm = jvm;
        pace = contest.pace();
        repeatsPerPass = contest.repeatsPerPass();
    }

    void startAndWarmUp() throws InterruptedException {

        try {
            jvm.start();
        } catch (Failure e) {
            fail(e);
        }
        warmUpWhile(() -> !hasHadFixedWarmUp());
        warmUpWhile(() -> pace.untilSteady() && !isSteady() && !Steadiness.hasTakenTooLong(warmUp));
    }

    /**
     * A benchmark of warm code sets itself up in its first turn. So that turn is always played, and its time does not
     * count.
     */
    private boolean hasHadFixedWarmUp() {
        int fewestTurns = Math.max(pace.warmUp().iterations(), contest.timesWarmCode() ? 1 : 0);
        List<Turn> afterSetUp = warmUp.stream().skip(1).toList();
        return warmUp.size() >= fewestTurns
                && Turn.total(afterSetUp, Turn::wallNanos) >= pace.warmUp().totalNanos();
    }

    private void warmUpWhile(BooleanSupplier needed) throws InterruptedException {
        while (failure.isEmpty() && needed.getAsBoolean()) {
            turn(Purpose.WARM_UP, repeatsPerTurn).ifPresent(warmUp::add);
        }
    }

    private boolean isSteady() {
        return Steadiness.isSteady(warmUp, contestant.fit().movesBatches());
    }

    /** Empty if the fork fails. */
    private Optional<Turn> turn(Purpose purpose, long repeats) throws InterruptedException {
        try {
            Turn turn = jvm.turn(new Order(purpose, (int) repeats, round));
            repeatsPerTurn = repeatsToFillATurn(turn);
            return Optional.of(turn);
        } catch (Failure e) {
            fail(e);
            return Optional.empty();
        }
    }

    private long repeatsToFillATurn(Turn last) {
        long turnNanos = Math.min(TURN_NANOS, pace.measurement().time().toNanos());
        long fitting = Math.round((double) last.repeats() * (double) turnNanos / (double) last.wallNanos());
        long most = Math.min(MOST_GROWTH_OF_REPEATS * last.repeats(), Integer.MAX_VALUE);
        return Math.max(1, Math.min(fitting, most));
    }

    private void fail(Failure cause) {
        failure = String.valueOf(cause.getMessage());
        end(); // at once, so that a hung fork does not disturb the others
    }

    /** The share of the measurement that is done. It needs enough time, enough iterations, and one whole pass. */
    double progress() {
        double nanos = pace.measurement().totalNanos();
        double ofTime = nanos == 0 ? 1 : Turn.total(measured, Turn::wallNanos) / nanos;
        double ofPass = Turn.total(measured, Turn::repeats) / repeatsPerPass;
        double ofIterations = (double) measured.size() / pace.measurement().iterations();
        return Math.min(ofTime, Math.min(ofPass, ofIterations));
    }

    boolean isFinished() {
        boolean atEndOfPass = Turn.total(measured, Turn::repeats) % repeatsPerPass == 0;
        return !failure.isEmpty() || (progress() >= 1 && atEndOfPass);
    }

    void takeTurn() throws InterruptedException {
        turn(Purpose.MEASURE, repeatsOfNextTurn()).ifPresent(measured::add);
    }

    /** A fork can stop only at the end of a pass. So a turn that would go past such an end is cut back to it. */
    private long repeatsOfNextTurn() {
        long done = (long) Turn.total(measured, Turn::repeats);
        long lastEndWithinReach = (done + repeatsPerTurn) / repeatsPerPass * repeatsPerPass;
        return lastEndWithinReach > done ? lastEndWithinReach - done : repeatsPerTurn;
    }

    /** A fork of warm code checks its kernel once more before it ends. Cold searches and programs have checked each answer. */
    void checkAndEnd() throws InterruptedException {
        if (failure.isEmpty() && contest.timesWarmCode()) {
            turn(Purpose.CHECK, 0);
        }
        end();
    }

    void end() {
        jvm.close();
    }

    Fork result() {
        boolean notWarmedUp = contest.timesWarmCode() && !isSteady() && !Steadiness.wereWarm(measured);
        double warmUpMillis = Math.rint(Turn.total(warmUp, turn -> turn.work().timedNanos()) / 1e6);
        return new ForkScores(contest, measured).toFork(round, new Fork.WarmUp(warmUpMillis, notWarmedUp));
    }
}
