package merge2048.timing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import merge2048.harness.Turn;
import merge2048.process.Parallel;
import merge2048.results.Disturbance;
import merge2048.results.Fork;

/**
 * One fork of each contestant that is still in. The forks of a heat are alive together and take short turns, so they meet the
 * same machine, however fast its speed changes.
 *
 * <pre>
 * start and warm up, side by side     measure, one at a time, in shuffled order     check, side by side
 * A AAAA  C CCC                       B A C | C A B | A C B | ...                   A C
 *   B BBBBBBB                                                                       B
 * </pre>
 */
public record Round(Contest contest, int number, Host host, Random random) {
    /** With more forks than this, a fork's turns would lie so far apart that they no longer meet the same machine. */
    private static final int LARGEST_HEAT = 24;

    /** About what a fork takes beside its heap. */
    private static final long JVM_BYTES = 80L << 20;

    /** A fork sits a turn out while it is this share of a measurement ahead of the slowest, so all end together. */
    private static final double LEAD = 0.015;

    /**
     * What a round has brought.
     *
     * @param failures why some contestants have no fork, in words that follow "it failed: "
     * @param disturbances signs, other than the scores, that the measurements were disturbed
     */
    public record Outcome(
            Map<Contestant, Fork> forks, Map<Contestant, String> failures, Set<Disturbance> disturbances) {
        Outcome() {
            this(new LinkedHashMap<>(), new LinkedHashMap<>(), new LinkedHashSet<>());
        }
    }

    /** Forks that are too many to be alive together are dealt into heats by chance, so a drift favours none of them. */
    Outcome play(List<Contestant> contestants) throws InterruptedException {
        List<Contestant> all = new ArrayList<>(contestants);
        Collections.shuffle(all, random);
        long heap = all.stream()
                .mapToLong(one -> ForkFlags.heapBytes(contest, one.runtime().facts()))
                .reduce(0, Math::max);
        long fittingInMemory = host.memory() / (JVM_BYTES + heap);
        int largest = (int) Math.max(2, Math.min(LARGEST_HEAT, fittingInMemory));
        int heats = (all.size() + largest - 1) / largest;
        Outcome outcome = new Outcome();
        for (int heat = 0; heat < heats; heat++) {
            playHeat(all.subList(heat * all.size() / heats, (heat + 1) * all.size() / heats), outcome);
        }
        return outcome;
    }

    private void playHeat(List<Contestant> heat, Outcome outcome) throws InterruptedException {
        List<TimedFork> forks = heat.stream()
                .sorted(Comparator.comparing(one -> !one.fit().movesBatches())) // those take longest to warm up
                .map(one -> new TimedFork(contest, one, number, host.newFork(contest, one)))
                .toList();
        try {
            Parallel.forEach(forks, host.cpus(), TimedFork::startAndWarmUp);
            measure(forks);
            Parallel.forEach(forks, host.cpus(), TimedFork::checkAndEnd);
        } finally {
            forks.forEach(TimedFork::end);
        }
        Map<Contestant, List<Turn>> turns = new LinkedHashMap<>();
        for (TimedFork fork : forks) {
            if (fork.failure.isEmpty()) {
                outcome.forks.put(fork.contestant, fork.result());
                turns.put(fork.contestant, fork.measured);
            } else {
                outcome.failures.put(fork.contestant, fork.failure);
            }
        }
        outcome.disturbances.addAll(DisturbanceFinder.in(turns, contest.kind(), host.cpus()));
    }

    private void measure(List<TimedFork> forks) throws InterruptedException {
        List<TimedFork> order = new ArrayList<>(forks);
        order.removeIf(TimedFork::isFinished);
        while (!order.isEmpty()) {
            double last = order.stream().mapToDouble(TimedFork::progress).min().orElseThrow();
            Collections.shuffle(order, random);
            for (TimedFork fork : order) {
                if (fork.progress() <= last + LEAD) {
                    fork.takeTurn();
                }
            }
            order.removeIf(TimedFork::isFinished);
        }
    }
}
