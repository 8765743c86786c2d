package merge2048.fork;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import merge2048.fork.LiveFork.Fault;
import merge2048.harness.Turn;
import merge2048.plan.Pace;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.IterationType;

/** A fork with its turns so far, sorted into warm-up and measured iterations. After a fault it does nothing more. */
final class PacedFork implements AutoCloseable {
    /** {@link Steadiness} counts CPU time, of which a kernel that mostly waits uses little. */
    private static final Duration LONGEST_WARM_UP = Duration.ofSeconds(30);

    private final ForkRecipe recipe;
    private final Pace pace;
    private final LiveFork fork;
    private final List<List<Turn>> warmUps = new ArrayList<>();
    private final List<Turn> warmUpTurns = new ArrayList<>();
    private final List<List<Turn>> iterations = new ArrayList<>();

    /** How long its turns in the current iteration have taken. */
    private long iterationNanos;

    private @Nullable Timing whole;
    private @Nullable Fault fault;

    PacedFork(ForkRecipe recipe) {
        this.recipe = recipe;
        pace = recipe.pace();
        fork = new LiveFork(recipe);
    }

    /** Starts the JVM and warms it up. If it cannot take turns, it also runs to its end. */
    void prepare(Consumer<String> output) throws InterruptedException {
        try {
            fork.start(output);
            if (pace.inTurns()) {
                warmUp();
            } else {
                runWhole();
            }
        } catch (Fault e) {
            fail(e);
        }
    }

    private void warmUp() throws Fault, InterruptedException {
        int finished = warmUps.size();
        long start = System.nanoTime();
        while (finished < pace.warmUps()
                || (needsMoreWarmUp() && System.nanoTime() - start < LONGEST_WARM_UP.toNanos())) {
            if (warmUps.size() == finished) {
                warmUps.add(new ArrayList<>());
                iterationNanos = 0;
            }
            warmUpTurns.add(timedTurn());
            warmUps.get(finished).add(warmUpTurns.get(warmUpTurns.size() - 1));
            if (warmUpTurns.size() == 1) { // the set-up is no part of an iteration's time
                iterationNanos = pace.turn().toNanos();
            }
            finished += iterationNanos >= pace.warmUpTime().toNanos() ? 1 : 0;
        }
    }

    private boolean needsMoreWarmUp() {
        return pace.untilSteady() && !Steadiness.isSteady(warmUpTurns) && !Steadiness.hasReachedCap(warmUpTurns);
    }

    private void runWhole() throws Fault, InterruptedException {
        List<Turn> turns = new ArrayList<>();
        for (Optional<Turn> turn = fork.nextTurn(); turn.isPresent(); turn = fork.nextTurn()) {
            turns.add(turn.get());
        }
        Map<Boolean, List<Turn>> byWarmUp = turns.stream()
                .collect(Collectors.partitioningBy(
                        turn -> turn.result().getParams().getType() == IterationType.WARMUP));
        List<Turn> warmUp = byWarmUp.getOrDefault(true, List.of());
        whole = Timing.of(recipe, warmUp, fork.result(), wasCold(warmUp, byWarmUp.getOrDefault(false, List.of())));
    }

    /** Takes a turn in a lap, counted from 0, unless long operations have already carried it past that lap's end. */
    void takeTurn(int lap) throws InterruptedException {
        if (fault != null || whole != null) {
            return;
        }
        if (lap == 0) {
            iterations.add(new ArrayList<>());
            iterationNanos = 0;
        }
        try {
            if (lap == 0 || iterationNanos < (lap + 0.5) * (double) pace.turn().toNanos()) {
                iterations.get(iterations.size() - 1).add(timedTurn());
            }
        } catch (Fault e) {
            fail(e);
        }
    }

    private Turn timedTurn() throws Fault, InterruptedException {
        long start = System.nanoTime();
        Turn turn = fork.turn();
        iterationNanos += System.nanoTime() - start;
        return turn;
    }

    /** A hung fork is ended at once, before it can disturb the others. */
    private void fail(Fault e) {
        fault = e;
        fork.close();
    }

    /** Whether the turns just taken show that the warm-up had ended too soon, and it may yet go on. */
    boolean endedWarmUpTooSoon() {
        return fault == null
                && pace.untilSteady()
                && !Steadiness.hasReachedCap(warmUpTurns)
                && wasCold(warmUpTurns, measuredTurns());
    }

    /** Counts the turns just taken as warm-up, and goes on with that until the fork is steady. */
    void warmUpFurther() throws InterruptedException {
        if (fault != null) {
            return;
        }
        warmUpTurns.addAll(measuredTurns());
        warmUps.addAll(iterations);
        iterations.clear();
        try {
            warmUp();
        } catch (Fault e) {
            fail(e);
        }
    }

    private List<Turn> measuredTurns() {
        return iterations.stream().flatMap(List::stream).toList();
    }

    /** What it has measured since it was last asked. */
    Timing collect() throws Fault {
        if (fault != null) {
            throw fault;
        }
        if (whole != null) {
            return whole;
        }
        boolean cold = wasCold(warmUpTurns, measuredTurns());
        Timing timing = Timing.of(recipe, warmUps, iterations, cold);
        iterations.clear();
        return timing;
    }

    private boolean wasCold(List<Turn> warmUp, List<Turn> measured) {
        return !recipe.task().benchmark().timesFirstCall() && Steadiness.wasCold(warmUp, measured);
    }

    @Override
    public void close() {
        fork.close();
    }
}
