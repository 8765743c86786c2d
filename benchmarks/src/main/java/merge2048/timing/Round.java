package merge2048.timing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import merge2048.harness.Turn;
import merge2048.process.Parallel;
import merge2048.results.Fork;
import merge2048.results.OurBenchmark;
import merge2048.results.OwnColumns;
import org.jspecify.annotations.Nullable;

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
public final class Round {
    /** With more forks than this, a fork's turns would lie so far apart that they no longer meet the same machine. */
    private static final int LARGEST_HEAT = 16;

    /** About what a fork takes beside its heap. */
    private static final long JVM_BYTES = 80L << 20;

    /** A fork sits a turn out while it is this much of its measurement ahead of the last, so that all end together. */
    private static final double LEAD = 0.015;

    /**
     * What a round has brought.
     *
     * @param disturbances signs, other than the scores, that the measurements were disturbed
     */
    public record Outcome(
            Map<Contestant, Fork> forks, Map<Contestant, ForkFailure> failures, Set<String> disturbances) {
        static Outcome empty() {
            return new Outcome(new LinkedHashMap<>(), new LinkedHashMap<>(), new LinkedHashSet<>());
        }
    }

    private final Contest contest;
    private final int number;
    private final Host host;
    private final Random random;
    private final Map<Contestant, TimedFork> alive = new LinkedHashMap<>();
    private final Outcome outcome = Outcome.empty();

    Round(Contest contest, int number, Host host, Random random) {
        this.contest = contest;
        this.number = number;
        this.host = host;
        this.random = random;
    }

    Outcome play(List<Contestant> contestants) throws InterruptedException {
        try {
            for (List<Contestant> heat : heats(contestants)) {
                playHeat(heat);
            }
            endAllBut(List.of());
            return outcome;
        } finally {
            alive.values().forEach(TimedFork::end);
        }
    }

    /**
     * Splits the round into heats, in a new order. If it takes several, each starts with the same contestant, the anchor,
     * whose times tell how the machine changed in between. A first call cannot be repeated, so such a job has no anchor.
     */
    private List<List<Contestant>> heats(List<Contestant> playing) {
        long heap = playing.stream()
                .mapToLong(one -> ForkFlags.heapBytes(contest, one))
                .max()
                .orElseThrow();
        int size = (int) Math.max(2, Math.min(LARGEST_HEAT, host.memory() / (JVM_BYTES + heap)));
        boolean anchored = playing.size() > size && contest.benchmark().kind() != OurBenchmark.Kind.FIRST_CALL;
        // A busy machine slows scalar kernels much alike, and SIMD code more, so the anchor is a scalar one.
        List<Contestant> anchor = playing.stream()
                .sorted(Comparator.comparing(one -> one.fit().movesBatches()))
                .limit(anchored ? 1 : 0)
                .toList();
        List<Contestant> others = new ArrayList<>(playing);
        others.removeAll(anchor);
        Collections.shuffle(others, random);
        int places = size - anchor.size();
        int count = (others.size() + places - 1) / places;
        return IntStream.range(0, count)
                .mapToObj(heat -> others.subList(heat * others.size() / count, (heat + 1) * others.size() / count))
                .map(part -> Stream.concat(anchor.stream(), part.stream()).toList())
                .toList();
    }

    private void playHeat(List<Contestant> heat) throws InterruptedException {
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
        Map<Contestant, List<Turn>> turns = new LinkedHashMap<>();
        alive.forEach((contestant, fork) -> turns.put(contestant, fork.takeTurns()));
        turns.keySet()
                .removeIf(contestant ->
                        requireNonNull(alive.get(contestant)).failure().isPresent());
        double heatFactor = anchor.map(one -> heatFactor(outcome.forks.get(one), turns.get(one)))
                .orElse(1.0);
        turns.forEach((contestant, measured) -> outcome.forks.putIfAbsent(contestant, asFork(measured, heatFactor)));
        outcome.disturbances.addAll(Disturbances.in(turns, contest.benchmark().kind()));
    }

    /** Nothing is measured yet, so forks may warm up side by side. Batch kernels take longest, and go first. */
    private void start(List<Contestant> newcomers) throws InterruptedException {
        List<Parallel.Task> starts = new ArrayList<>();
        for (Contestant contestant : newcomers) {
            TimedFork fork = new TimedFork(contest, contestant, host.newFork(contest, contestant, number));
            alive.put(contestant, fork);
            starts.add(contestant.fit().movesBatches() ? 0 : starts.size(), fork::startAndWarmUp);
        }
        Parallel.run(starts, host.cpus());
    }

    private void measure() throws InterruptedException {
        List<TimedFork> order = new ArrayList<>(alive.values());
        for (order.removeIf(TimedFork::isMeasured); !order.isEmpty(); order.removeIf(TimedFork::isMeasured)) {
            double last = order.stream().mapToDouble(TimedFork::progress).min().orElseThrow();
            Collections.shuffle(order, random);
            for (TimedFork fork : order) {
                if (fork.progress() <= last + LEAD) {
                    fork.takeTurn();
                }
            }
        }
    }

    /** How many times as long the anchor took in this heat as in the first. */
    private double heatFactor(@Nullable Fork first, @Nullable List<Turn> now) {
        if (first == null || now == null || first.cold() || isCold(now)) {
            outcome.disturbances.add(Disturbances.NO_ANCHOR);
            return 1;
        }
        return score(now) / first.score();
    }

    private boolean isCold(List<Turn> measured) {
        return contest.timesWarmCode() && !Steadiness.wereWarm(measured);
    }

    /** The turns are shared out among the iterations that were asked for. */
    private Fork asFork(List<Turn> turns, double heatFactor) {
        int count = contest.pace().iterations();
        List<Double> iterations = IntStream.range(0, count)
                .mapToObj(i -> score(turns.subList(i * turns.size() / count, (i + 1) * turns.size() / count)))
                .toList();
        double bytes =
                contest.timesWarmCode() ? rounded(Turn.total(turns, Turn::bytes) / operations(turns)) : Double.NaN;
        return new Fork(number, score(turns), iterations, rounded(heatFactor), isCold(turns), bytes);
    }

    /** Total time over total operations. A mean of the turns would give a slow turn's few operations too much weight. */
    private double score(List<Turn> turns) {
        return rounded(contest.unit().fromNanos(Turn.total(turns, Turn::timedNanos) / operations(turns)));
    }

    private double operations(List<Turn> turns) {
        return Turn.total(turns, Turn::repeats) * contest.operationsPerRepeat();
    }

    /** As a file has it, so that the run and {@code compare} agree to the last digit. */
    private static double rounded(double value) {
        return Double.parseDouble(OwnColumns.decimal(value));
    }

    /** A fork that fails its last check loses its measurement. */
    private void endAllBut(List<Contestant> staying) throws InterruptedException {
        Map<Contestant, TimedFork> leaving = new LinkedHashMap<>(alive);
        leaving.keySet().removeAll(staying);
        Parallel.run(
                leaving.values().stream()
                        .<Parallel.Task>map(fork -> fork::checkAndEnd)
                        .toList(),
                host.cpus());
        alive.keySet().retainAll(staying);
        leaving.forEach(
                (contestant, fork) -> fork.failure().ifPresent(failure -> outcome.failures.put(contestant, failure)));
        outcome.forks.keySet().removeAll(outcome.failures.keySet());
    }
}
