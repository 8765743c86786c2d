package merge2048.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import merge2048.plan.Contestant;
import merge2048.plan.Lineup;
import merge2048.process.Parallel;

/**
 * One fork of each contestant that is still in. The forks of a heat are alive together and take short turns, so they meet the
 * same machine, however fast its speed changes.
 *
 * <pre>
 * start and warm up, side by side     measure, one at a time, in shuffled order
 * A AAAA  C CCC                       B A C | C A B | A C B | ...
 *   B BBBBBBB
 * </pre>
 */
final class Round {
    private final Lineup lineup;
    private final int number;
    private final Host host;
    private final Random random;
    private final Map<Contestant, TimedFork> alive = new LinkedHashMap<>();
    private final RoundResult result = RoundResult.empty();

    Round(Lineup lineup, int number, Host host, Random random) {
        this.lineup = lineup;
        this.number = number;
        this.host = host;
        this.random = random;
    }

    /** Plays heat after heat, until all have played or the failures so far end the run. */
    RoundResult play(List<Contestant> contestants, Predicate<ForkFailure> endsRun) throws InterruptedException {
        try {
            for (List<Contestant> heat : lineup.heats(contestants, random)) {
                if (result.failures().values().stream().noneMatch(endsRun)) {
                    play(heat);
                }
            }
            return result;
        } finally {
            endAllBut(List.of());
        }
    }

    private void play(List<Contestant> heat) throws InterruptedException {
        Optional<Contestant> anchor = heat.stream().filter(alive::containsKey).findFirst();
        endAllBut(heat);
        start(heat.stream().filter(contestant -> !alive.containsKey(contestant)).toList());
        measure();
        if (alive.values().stream().anyMatch(TimedFork::endedWarmUpTooSoon)) {
            for (TimedFork fork : alive.values()) { // all of them, since only neighbouring turns can be compared
                fork.warmUpFurther();
            }
            measure();
        }
        double heatFactor = anchor.map(this::heatFactor).orElse(1.0);
        List<Measurement> measured = heat.stream()
                .filter(contestant -> !anchor.equals(Optional.of(contestant)))
                .flatMap(contestant -> collect(contestant, heatFactor).stream())
                .toList();
        result.measurements().addAll(measured);
        result.disturbances().addAll(Disturbances.in(measured));
    }

    /** Nothing is measured yet, so forks may warm up side by side. Batch kernels take longest, and go first. */
    private void start(List<Contestant> newcomers) throws InterruptedException {
        List<Parallel.Task> starts = new ArrayList<>();
        for (Contestant contestant : newcomers) {
            ForkSpec spec = new ForkSpec(lineup, contestant, number);
            TimedFork fork = new TimedFork(spec, host.newFork(spec));
            alive.put(contestant, fork);
            starts.add(contestant.fit().movesBatches() ? 0 : starts.size(), fork::startAndWarmUp);
        }
        Parallel.run(starts, host.cpus() / lineup.task().job().threads());
    }

    private void measure() throws InterruptedException {
        List<TimedFork> order = new ArrayList<>(alive.values());
        for (int iteration = 0; iteration < lineup.pace().iterations(); iteration++) {
            for (int turn = 0; turn < lineup.pace().turnsPerIteration(); turn++) {
                Collections.shuffle(order, random);
                for (TimedFork fork : order) {
                    fork.takeTurn(turn);
                }
            }
        }
    }

    /** How many times as long the anchor took in this heat as in the first. */
    private double heatFactor(Contestant anchor) {
        Optional<Measurement> now = collect(anchor, 1).filter(measurement -> !measurement.cold());
        Optional<Measurement> first = result.measurements().stream()
                .filter(measurement -> measurement.fork().contestant().equals(anchor) && !measurement.cold())
                .findFirst();
        if (now.isEmpty() || first.isEmpty()) {
            result.disturbances().add(Disturbances.NO_ANCHOR);
            return 1;
        }
        return now.get().nanosPerOperation() / first.get().nanosPerOperation();
    }

    private Optional<Measurement> collect(Contestant contestant, double heatFactor) {
        try {
            return Optional.of(Objects.requireNonNull(alive.get(contestant)).collect(heatFactor));
        } catch (ForkFailure failure) {
            result.failures().put(contestant, failure);
            return Optional.empty();
        }
    }

    private void endAllBut(List<Contestant> staying) throws InterruptedException {
        Map<Contestant, TimedFork> leaving = new HashMap<>(alive);
        leaving.keySet().removeAll(staying);
        alive.keySet().retainAll(staying);
        Parallel.run(
                leaving.values().stream()
                        .<Parallel.Task>map(fork -> fork::close)
                        .toList(),
                host.cpus());
    }
}
