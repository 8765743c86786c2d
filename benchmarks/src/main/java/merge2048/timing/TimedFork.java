package merge2048.timing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import merge2048.harness.Order;
import merge2048.harness.Order.Purpose;
import merge2048.harness.Turn;
import org.jspecify.annotations.Nullable;

/** A fork with its turns so far, sorted into warm-up and measurement. After a failure it does nothing more. */
final class TimedFork {
    /** One quick turn may have met easy boards, so the next is not made much longer. */
    private static final int FASTEST_GROWTH = 4;

    @FunctionalInterface
    private interface Step {
        void run() throws ForkFailure, InterruptedException;
    }

    private final Contest contest;
    private final Contestant contestant;
    private final Pace pace;
    private final Host.ForkJvm jvm;
    private final List<Turn> warmUp = new ArrayList<>();
    private final List<Turn> measured = new ArrayList<>();

    /** About how many repeats fill a turn. */
    private long repeatsPerTurn = 1;

    private @Nullable ForkFailure failure;

    TimedFork(Contest contest, Contestant contestant, Host.ForkJvm jvm) {
        this.contest = contest;
        this.contestant = contestant;
        this.jvm = jvm;
        pace = contest.pace();
    }

    void startAndWarmUp() throws InterruptedException {
        attempt(() -> {
            jvm.start();
            double nanos =
                    (double) pace.warmUpTime().multipliedBy(pace.warmUps()).toNanos();
            // The first turn holds the set-up, which is no part of the warm-up's time.
            while (warmUp.size() < pace.warmUps()
                    || (nanos > 0 && Turn.total(warmUp.subList(1, warmUp.size()), Turn::wallNanos) < nanos)) {
                warmUp.add(turn(Purpose.WARM_UP, repeatsPerTurn));
            }
            warmUpUntilSteady();
        });
    }

    private void warmUpUntilSteady() throws ForkFailure, InterruptedException {
        while (mayWarmUpFurther()
                && !Steadiness.isSteady(warmUp, contestant.fit().movesBatches())) {
            warmUp.add(turn(Purpose.WARM_UP, repeatsPerTurn));
        }
    }

    private boolean mayWarmUpFurther() {
        return pace.untilSteady() && !Steadiness.hasTakenTooLong(warmUp);
    }

    private Turn turn(Purpose purpose, long repeats) throws ForkFailure, InterruptedException {
        Turn turn = jvm.turn(new Order(purpose, (int) repeats));
        long fitting = Math.round((double) repeats * (double) pace.turnNanos() / (double) turn.wallNanos());
        repeatsPerTurn = Math.max(1, Math.min(fitting, Math.min(FASTEST_GROWTH * repeats, Integer.MAX_VALUE)));
        return turn;
    }

    /** How much of its measurement is done, by what is furthest behind: its time, its iterations or its first pass. */
    double progress() {
        double nanos =
                (double) pace.iterationTime().multipliedBy(pace.iterations()).toNanos();
        double ofTime = nanos == 0 ? 1 : Turn.total(measured, Turn::wallNanos) / nanos;
        return Math.min(
                Math.min(ofTime, (double) measured.size() / pace.iterations()),
                Turn.total(measured, Turn::repeats) / contest.pass());
    }

    boolean isMeasured() {
        return failure != null || (progress() >= 1 && repeatsToEndOfPass() == 0);
    }

    private long repeatsToEndOfPass() {
        return Math.floorMod(-(long) Turn.total(measured, Turn::repeats), (long) contest.pass());
    }

    /** Where a pass takes several turns, one of them stops short at its end. */
    void takeTurn() throws InterruptedException {
        long left = repeatsToEndOfPass();
        long repeats =
                repeatsPerTurn < left ? repeatsPerTurn : repeatsPerTurn - (repeatsPerTurn - left) % contest.pass();
        attempt(() -> measured.add(turn(Purpose.MEASURE, repeats == 0 ? repeatsPerTurn : repeats)));
    }

    /** Whether the turns just measured show that the warm-up had ended too soon, and it may yet go on. */
    boolean endedWarmUpTooSoon() {
        return failure == null && mayWarmUpFurther() && !Steadiness.wereWarm(measured);
    }

    /** Counts the turns just measured as warm-up, and goes on with that until the fork is steady. */
    void warmUpFurther() throws InterruptedException {
        warmUp.addAll(takeTurns());
        attempt(this::warmUpUntilSteady);
    }

    /** The turns that it has measured since it was last asked. */
    List<Turn> takeTurns() {
        List<Turn> turns = List.copyOf(measured);
        measured.clear();
        return turns;
    }

    /** Has the timed kernel checked, and ends the fork. The other benchmarks check each call by themselves. */
    void checkAndEnd() throws InterruptedException {
        if (contest.timesWarmCode()) {
            attempt(() -> jvm.turn(new Order(Purpose.CHECK, 0)));
        }
        end();
    }

    void end() {
        jvm.close();
    }

    Optional<ForkFailure> failure() {
        return Optional.ofNullable(failure);
    }

    private void attempt(Step step) throws InterruptedException {
        try {
            if (failure == null) {
                step.run();
            }
        } catch (ForkFailure e) {
            failure = e;
            end(); // at once, so that a hung fork does not disturb the others
        }
    }
}
