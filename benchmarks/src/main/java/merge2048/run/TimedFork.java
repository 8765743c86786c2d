package merge2048.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import merge2048.plan.Pace;
import merge2048.run.Turn.Usage;
import org.jspecify.annotations.Nullable;

/** A fork with its turns so far, sorted into warm-up and measured iterations. After a failure it does nothing more. */
final class TimedFork implements AutoCloseable {
    @FunctionalInterface
    private interface Step {
        void run() throws ForkFailure, InterruptedException;
    }

    private final ForkSpec spec;
    private final Pace pace;
    private final LiveFork fork;
    private final Steadiness steadiness;
    private final List<List<Turn>> warmUps = new ArrayList<>();
    private final List<List<Turn>> iterations = new ArrayList<>();
    private @Nullable ForkFailure failure;

    TimedFork(ForkSpec spec, LiveFork fork) {
        this.spec = spec;
        this.fork = fork;
        pace = spec.pace();
        steadiness = new Steadiness(spec.contestant().fit().movesBatches());
    }

    void startAndWarmUp() throws InterruptedException {
        attempt(() -> {
            fork.start();
            for (int i = 0; i < pace.warmUps(); i++) {
                List<Turn> turns = newIteration(warmUps);
                do {
                    turns.add(fork.turn());
                } while (pace.inTurns() && !fills(turns, pace.warmUpTime()));
            }
            warmUpUntilSteady();
        });
    }

    /** The first turn counts as an ordinary one, since it may hold the set-up, which is no part of an iteration. */
    private boolean fills(List<Turn> turns, Duration time) {
        double later = Turn.total(turns.subList(1, turns.size()), Usage::wallNanos);
        return later >= (double) time.minus(pace.turn()).toNanos();
    }

    private void warmUpUntilSteady() throws ForkFailure, InterruptedException {
        List<Turn> all = new ArrayList<>(Turn.flatten(warmUps));
        int before = all.size();
        while (pace.untilSteady() && !steadiness.isSteady(all) && !Steadiness.hasTakenTooLong(all)) {
            all.add(fork.turn());
        }
        if (all.size() > before) {
            warmUps.add(all.subList(before, all.size()));
        }
    }

    /** Takes an iteration's turn with this number, from 0, unless long operations have already used up its time. */
    void takeTurn(int number) throws InterruptedException {
        attempt(() -> {
            List<Turn> turns = number == 0 ? newIteration(iterations) : iterations.get(iterations.size() - 1);
            if (number == 0
                    || Turn.total(turns, Usage::wallNanos)
                            < (number + 0.5) * (double) pace.turn().toNanos()) {
                turns.add(fork.turn());
            }
        });
    }

    /** Whether the turns just measured show that the warm-up had ended too soon, and it may yet go on. */
    boolean endedWarmUpTooSoon() {
        return failure == null && pace.untilSteady() && !Steadiness.hasTakenTooLong(Turn.flatten(warmUps)) && wasCold();
    }

    /** Counts the turns just measured as warm-up, and goes on with that until the fork is steady. */
    void warmUpFurther() throws InterruptedException {
        warmUps.addAll(iterations);
        iterations.clear();
        attempt(this::warmUpUntilSteady);
    }

    /** What it has measured since it was last asked. */
    Measurement collect(double heatFactor) throws ForkFailure {
        if (failure != null) {
            throw failure;
        }
        Measurement measurement =
                new Measurement(spec, List.copyOf(warmUps), List.copyOf(iterations), wasCold(), heatFactor);
        iterations.clear();
        return measurement;
    }

    private boolean wasCold() {
        return spec.task().benchmark().timesWarmCode()
                && steadiness.wasCold(Turn.flatten(warmUps), Turn.flatten(iterations));
    }

    private static List<Turn> newIteration(List<List<Turn>> iterations) {
        List<Turn> turns = new ArrayList<>();
        iterations.add(turns);
        return turns;
    }

    private void attempt(Step step) throws InterruptedException {
        try {
            if (failure == null) {
                step.run();
            }
        } catch (ForkFailure e) {
            failure = e;
            fork.close(); // at once, so that a hung fork does not disturb the others
        }
    }

    @Override
    public void close() {
        fork.close();
    }
}
