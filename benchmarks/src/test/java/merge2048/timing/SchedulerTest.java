package merge2048.timing;

import static merge2048.timing.Plans.contestant;
import static merge2048.timing.Plans.contestants;
import static merge2048.timing.Plans.plan;
import static merge2048.timing.Plans.request;
import static merge2048.timing.Plans.runtime;
import static merge2048.timing.SimulatedHost.MILLI;
import static merge2048.timing.SimulatedHost.analysis;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.board.Workload;
import merge2048.errors.Failure;
import merge2048.harness.Order.Purpose;
import merge2048.harness.Turn;
import merge2048.results.Disturbance;
import merge2048.results.Fixtures;
import merge2048.results.Fork;
import merge2048.results.OurBenchmark;
import merge2048.results.Result;
import merge2048.results.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jmh.results.format.ResultFormatType;

/** Who plays, for how long, and what happens when a fork fails or is disturbed. */
class SchedulerTest {
    private final SimulatedHost host = new SimulatedHost(new Random(1));

    private static List<String> rows(Run run) {
        return run.results().stream()
                .map(row -> (row.contestant() + " " + row.forks().size() + " "
                                + row.conditions().failure())
                        .strip())
                .toList();
    }

    private static int rounds(Run run) {
        return run.results().get(0).forks().size();
    }

    private void setTimes(double noise, Map<String, Integer> micros) {
        host.forkNoise = contestant -> noise;
        host.micros = contestant -> micros.get(contestant.toString());
    }

    private void failIn(String name, int round, Purpose purpose) {
        host.behaviour = (contestant, order, usual) -> {
            if (contestant.name().equals(name) && order.round() >= round && order.purpose() == purpose) {
                throw new Failure("it broke\nin detail");
            }
            return usual;
        };
    }

    /** The same turn, with these shares of its time spent on the CPU, in the JIT, and on the CPU while waiting. */
    private static Turn using(Turn turn, double cpu, double jit, double whileWaiting) {
        long wall = turn.wallNanos();
        Turn.Span working = new Turn.Span(wall, (long) (cpu * wall));
        Turn.Span waiting = new Turn.Span(wall, (long) (whileWaiting * wall));
        return new Turn(turn.work(), working, waiting, (long) (jit * wall), false);
    }

    @Test
    void aClearGapEndsTheRunAfterTwoRounds() throws Exception {
        setTimes(0.005, Map.of("k0", 10, "k1", 400, "k2", 900, "k3", 4000, "k4", 9000));
        assertThat(rows(host.run(plan("", contestants(5))))).allMatch(row -> row.endsWith(" 2"));
        assertThat(rows(host.run(plan("", contestants(2)))))
                .as("a pair alone knows too little of its noise")
                .containsExactly("k0 3", "k1 3");
        assertThat(host.alive).isZero();
    }

    @Test
    void settledContestantsLeaveButTheReferenceAndTheOneAheadOfAnOpenPairStay() throws Exception {
        setTimes(0.06, Map.of("k0", 10, "k1", 40, "k2", 150, "k3", 400, "k4", 430, "k5", 4000));
        Run run = host.run(plan("", contestants(6)));
        List<Integer> forks =
                run.results().stream().map(row -> row.forks().size()).toList();
        assertThat(List.of(forks.get(0), forks.get(2), forks.get(3))).containsOnly(forks.get(4));
        assertThat(List.of(forks.get(1), forks.get(5))).allMatch(few -> few < forks.get(4) / 2);
    }

    @Test
    void aKernelStaysUntilItsChangeBetweenRuntimesIsKnown() throws Exception {
        List<Contestant> both = Stream.of("a", "b")
                .map(name -> contestant("k", runtime(name), Plans.FIT))
                .toList();
        assertThat(rounds(host.run(plan("", both)))).isGreaterThan(8);
        setTimes(0.005, Map.of("k on a", 100, "k on b", 200));
        assertThat(rounds(host.run(plan("", both)))).isLessThanOrEqualTo(3);
    }

    @Test
    void aNumberOfRoundsHoldsForAllHoweverClearTheGap() throws Exception {
        setTimes(0.03, Map.of("k0", 10, "k1", 400));
        assertThat(rows(host.run(plan("-f 9", contestants(2))))).containsExactly("k0 9", "k1 9");
    }

    @ParameterizedTest
    @CsvSource({"1, 2", "20, 11"})
    void aTimeLimitHoldsBeyondTheFirstTwoRounds(int seconds, int rounds) throws Exception {
        Run run = host.run(plan(request("", Duration.ofSeconds(seconds), null), contestants(2)));
        assertThat(rounds(run)).isEqualTo(rounds);
        assertThat(host.elapsed()).isLessThanOrEqualTo(Duration.ofSeconds(Math.max(seconds, 4)));
    }

    @ParameterizedTest
    @EnumSource
    void aContestantThatFailsDropsOutAndTheOthersGoOn(Purpose when) throws Exception {
        failIn("k1", 1, when);
        Run run = host.run(plan("-f 3", contestants(3)));
        assertThat(rows(run)).containsExactly("k0 3", "k1 1 it broke", "k2 3");
        assertThat(run.history().complete()).isFalse();
        assertThat(host.alive).isZero();
    }

    @Test
    void aFileKeepsTheKindOfEachDisturbance() {
        for (Disturbance sign : List.of(DisturbanceFinder.BUSY, DisturbanceFinder.PAUSED)) {
            Run run = Fixtures.run("a", Fixtures.disturbed(Fixtures.steady("a", 4, 1), sign));
            assertThat(Fixtures.read(Fixtures.saved(run, ResultFormatType.CSV)).disturbances())
                    .containsExactly(sign);
        }
    }

    @Test
    void aFailureCanEndTheRunAfterItsRound() throws Exception {
        failIn("k1", 1, Purpose.MEASURE);
        assertThat(rows(host.run(plan("-f 3 -foe true", contestants(2))))).containsExactly("k0 2", "k1 1 it broke");
    }

    @Test
    void aContestantThatFailedItsCheckIsShownButNeverStarted() throws Exception {
        Fit broken = new Fit.Wrong("it breaks the rules\n# a board");
        assertThat(rows(host.run(
                        plan("-f 2", List.of(contestant("wrong", Plans.RUNTIME, broken), contestant("right"))))))
                .containsExactly("wrong 0 it breaks the rules", "right 2");
        assertThat(host.mostAlive).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"30, 100, 15", "7, 3, 3", "3, 0, 2"})
    void forksThatAreTooManyForTheMemoryOrForTurnsRunInHeats(int count, int fitting, int mostAlive) throws Exception {
        host.memory = fitting * (208L << 20);
        assertThat(rows(host.run(plan("-f 2", contestants(count)))))
                .hasSize(count)
                .allMatch(row -> row.endsWith(" 2"));
        assertThat(host.mostAlive).isEqualTo(mostAlive);
    }

    /** However slow a kernel is, it meets every board equally often. */
    @ParameterizedTest
    @ValueSource(ints = {3, 700, 90_000})
    void aForkIsMeasuredOnWholePassesOverTheUsersBoards(int micros) throws Exception {
        List<Board> own = Workload.UNIFORM.boards(4, 1).limit(601).toList();
        Request request = request("-f 1", own);
        AtomicLong searches = new AtomicLong();
        host.micros = contestant -> micros;
        host.behaviour = (contestant, order, usual) -> {
            searches.addAndGet(order.purpose() == Purpose.MEASURE ? order.repeats() : 0);
            return usual;
        };
        host.run(plan(request, contestants(1)));
        assertThat(searches.get()).isPositive().matches(count -> count % 601 == 0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRoundInWhichTheRunWasPausedIsRepeated(boolean looksHung) throws Exception {
        host.behaviour = (contestant, order, usual) -> {
            if (host.pauses > 0 || order.round() != 1 || order.purpose() != Purpose.MEASURE) {
                return usual;
            }
            host.pauses++;
            if (looksHung) {
                throw new Failure("it hangs");
            }
            return SimulatedHost.turn(1, 12_000 * MILLI, MILLI, 0);
        };
        Run run = host.run(plan("-f 3", contestants(2)));
        assertThat(host.pauses).isEqualTo(1);
        assertThat(rows(run)).containsExactly("k0 3", "k1 3");
        assertThat(run.results()).flatMap(Result::forks).allMatch(fork -> fork.score() < 120);
    }

    @Test
    void aMachineThatAlwaysPausesStillEndsItsRun() throws Exception {
        host.behaviour = (contestant, order, usual) -> {
            host.pauses++;
            return usual;
        };
        assertThat(host.run(plan("-f 2", contestants(2))).disturbances()).containsExactly(DisturbanceFinder.PAUSED);
    }

    @Test
    void aKernelThatWorksBetweenItsTurnsIsNamed() throws Exception {
        host.behaviour = (one, order, usual) -> one.name().equals("k1") ? using(usual, 2, 0, 0.9) : usual;
        assertThat(analysis(host.run(plan("-f 2", contestants(2)))).warnings())
                .singleElement()
                .asString()
                .startsWith("k1 kept a thread running");
    }

    @ParameterizedTest
    @CsvSource({"k., 1", "k1, 0"})
    void theMachineIsBusyOnlyIfAllForksLackTheCpu(String starved, int warnings) throws Exception {
        host.behaviour = (one, order, usual) -> one.name().matches(starved) ? using(usual, 0.3, 0, 0) : usual;
        assertThat(host.run(plan("-f 2", contestants(2))).disturbances())
                .isEqualTo(Collections.nCopies(warnings, DisturbanceFinder.BUSY));
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 1"})
    void aForksOwnJitIsNoOtherProgram(int cpus, int warnings) {
        var heat = Map.of(contestants(1).get(0), List.of(using(SimulatedHost.turn(1, 100 * MILLI, 0, 0), 0.5, 0.5, 0)));
        assertThat(DisturbanceFinder.in(heat, OurBenchmark.COLD.kind(), cpus)).hasSize(warnings);
    }

    @Test
    void aForkWhoseJitNeverRestsIsMeasuredAllTheSameAndMarkedCold() throws Exception {
        host.behaviour = (one, order, usual) -> one.name().equals("k1") ? using(usual, 1, 1, 0) : usual;
        assertThat(host.run(plan("-f 1", contestants(2))).results())
                .flatMap(Result::forks)
                .map(Fork::cold)
                .containsExactly(false, true);
    }
}
