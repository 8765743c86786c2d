package merge2048.fork;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;
import merge2048.fork.LiveFork.Fault;
import merge2048.plan.Contestant;
import merge2048.plan.Pace;
import merge2048.results.Fork;
import org.jspecify.annotations.Nullable;

/**
 * One fork of each contestant of a job. The forks of a heat are alive together and take short turns, so they meet the same
 * machine, however fast its speed changes.
 *
 * <pre>
 * start and warm up, side by side     measure, one at a time, in shuffled laps
 * A AAAA  C CCC                       B A C | C A B | A C B | ...
 *   B BBBBBBB
 * </pre>
 */
final class Round implements AutoCloseable {
    /** What became of one contestant's fork: a timing or a fault. See {@link Fork#heatFactor} for the factor. */
    record Outcome(
            Contestant contestant,
            @Nullable Timing timing,
            double heatFactor,
            @Nullable Fault fault) {}

    private final Function<Contestant, ForkRecipe> recipes;
    private final Random random;
    private final Consumer<String> output;
    private final Map<Contestant, PacedFork> alive = new LinkedHashMap<>();

    /** What each contestant measured in its first heat. Only the anchor has more than one. */
    private final Map<Contestant, Timing> firstTimings = new HashMap<>();

    Round(Function<Contestant, ForkRecipe> recipes, Random random, Consumer<String> output) {
        this.recipes = recipes;
        this.random = random;
        this.output = output;
    }

    /** Plays a heat. Forks of the last one end now, unless they are in this one too. */
    List<Outcome> play(List<Contestant> heat) throws InterruptedException {
        for (Contestant other : List.copyOf(alive.keySet())) {
            if (!heat.contains(other)) {
                Objects.requireNonNull(alive.remove(other)).close();
            }
        }
        ForkRecipe first = recipes.apply(heat.get(0));
        prepare(
                heat.stream()
                        .filter(contestant -> !alive.containsKey(contestant))
                        .toList(),
                first.task().job().threads());
        measure(first.pace());
        if (alive.values().stream().anyMatch(PacedFork::endedWarmUpTooSoon)) {
            for (PacedFork fork : alive.values()) { // all of them, since only turns of the same laps can be compared
                fork.warmUpFurther();
            }
            measure(first.pace());
        }
        return outcomes();
    }

    private void measure(Pace pace) throws InterruptedException {
        List<PacedFork> order = new ArrayList<>(alive.values());
        for (int iteration = 0; iteration < pace.iterations(); iteration++) {
            for (int lap = 0; lap < pace.laps(); lap++) {
                Collections.shuffle(order, random);
                for (PacedFork fork : order) {
                    fork.takeTurn(lap);
                }
            }
        }
    }

    /** Nothing is measured yet, so forks may warm up side by side. */
    private void prepare(List<Contestant> newcomers, int threadsEach) throws InterruptedException {
        List<Callable<Boolean>> preparations = new ArrayList<>();
        for (Contestant contestant : newcomers) {
            PacedFork fork = new PacedFork(recipes.apply(contestant));
            alive.put(contestant, fork);
            preparations.add(() -> {
                fork.prepare(output);
                return true;
            });
        }
        ExecutorService pool =
                Executors.newFixedThreadPool(Math.max(1, Runtime.getRuntime().availableProcessors() / threadsEach));
        try {
            for (Future<Boolean> done : pool.invokeAll(preparations)) {
                done.get();
            }
        } catch (ExecutionException e) {
            throw new IllegalStateException("a fork could not be prepared", e.getCause());
        } finally {
            pool.shutdown();
        }
    }

    private List<Outcome> outcomes() {
        List<Outcome> outcomes = new ArrayList<>();
        double heatFactor = 1;
        for (Map.Entry<Contestant, PacedFork> entry : alive.entrySet()) { // the anchor comes first
            Contestant contestant = entry.getKey();
            try {
                Timing timing = entry.getValue().collect();
                Timing before = firstTimings.putIfAbsent(contestant, timing);
                if (before == null) {
                    outcomes.add(new Outcome(contestant, timing, heatFactor, null));
                } else if (!before.cold() && !timing.cold()) {
                    heatFactor = timing.nanos() / before.nanos();
                }
            } catch (Fault fault) {
                outcomes.add(new Outcome(contestant, null, 1, fault));
            }
        }
        return outcomes;
    }

    @Override
    public void close() {
        alive.values().forEach(PacedFork::close);
    }
}
