package merge2048.run;

import static merge2048.plan.Plans.GIB;
import static merge2048.plan.Plans.contestant;
import static merge2048.plan.Plans.contestants;
import static merge2048.plan.Plans.options;
import static merge2048.plan.Plans.plan;
import static merge2048.run.SimulatedHost.MILLI;
import static merge2048.run.SimulatedHost.file;
import static merge2048.run.SimulatedHost.ranking;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import merge2048.harness.Turn;
import merge2048.plan.Plans;
import merge2048.results.Fixtures;
import merge2048.results.Fork;
import merge2048.results.Result;
import merge2048.results.stats.Analysis;
import merge2048.timing.Contestant;
import merge2048.timing.Disturbances;
import merge2048.timing.Plan;
import merge2048.timing.Scoreboard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who plays, for how long, and what happens when a fork fails or is disturbed. */
class SchedulerTest {
    /** The memory that holds three forks. */
    private static final long FOR_THREE = 3 * (208L << 20);

    private final SimulatedHost host = new SimulatedHost(new Random(1));

    private static List<String> rows(Scoreboard run) {
        return run.results().stream()
                .map(row -> (row.contestant() + " " + row.forks().size() + " " + row.fact(RunFact.FAILURE)).strip())
                .toList();
    }

    private static List<String> warnings(Scoreboard run) {
        return Analysis.of(List.of(file(run)), null).warnings();
    }

    private void setTimes(Map<String, Integer> micros) {
        host.micros = contestant -> micros.get(contestant.toString());
    }

    private void failIn(String name, int round, Kind kind) {
        host.behaviour = (fork, number, usual) -> {
            if (fork.contestant().name().equals(name) && fork.round() >= round) {
                throw new ForkFailure(kind, "it broke\nin detail", null);
            }
            return usual;
        };
    }

    private static Turn with(Turn turn, Usage usage) {
        return new Turn(turn.operations(), turn.nanosPerOperation(), usage, "");
    }

    private static Plan inHeatsOfThree(int contestants) {
        return plan("", options("-f 4").settings(false, null, null), contestants(contestants), FOR_THREE);
    }

    @Test
    void aClearGapEndsTheRunEarly() throws Exception {
        host.forkNoise = 0.005;
        setTimes(Map.of("k0", 10, "k1", 400));
        assertThat(rows(host.run(plan("", contestants(2))))).containsExactly("k0 4", "k1 4");
        assertThat(host.alive).isZero();
    }

    @Test
    void settledContestantsLeaveButTheReferencesStayForTheOthers() throws Exception {
        host.forkNoise = 0.01;
        setTimes(Map.of("leader", 10, "flag", 100, "a", 200, "b", 203, "far", 2000));
        Scoreboard run = host.run(plan(
                "",
                Stream.of("leader", "flag", "a", "b", "far")
                        .map(Plans::contestant)
                        .toList()));
        int all = run.rounds();
        assertThat(all).isGreaterThan(10);
        assertThat(rows(run)).containsExactly("leader " + all, "flag " + all, "a " + all, "b " + all, "far 4");
    }

    @Test
    void aKernelStaysUntilItsChangeBetweenRuntimesIsKnown() throws Exception {
        List<Contestant> both = Stream.of("a", "b")
                .map(name -> contestant("k", Plans.runtime(name), Fit.PLAIN))
                .toList();
        assertThat(host.run(plan("", both)).rounds()).isGreaterThan(20);
        host.forkNoise = 0.005;
        setTimes(Map.of("k on a", 100, "k on b", 200));
        assertThat(host.run(plan("", both)).rounds()).isEqualTo(4);
    }

    @Test
    void aNumberOfRoundsHoldsForAllHoweverClearTheGap() throws Exception {
        setTimes(Map.of("k0", 10, "k1", 400));
        assertThat(rows(host.run(plan("-f 9 -wf 2", contestants(2))))).containsExactly("k0 9", "k1 9");
    }

    @ParameterizedTest
    @CsvSource({"1, 2", "20, 12"})
    void aTimeLimitHoldsBeyondTheFirstTwoRounds(int seconds, int rounds) throws Exception {
        RunSettings settings = options("").settings(false, Duration.ofSeconds(seconds), null);
        assertThat(host.run(plan("", settings, contestants(2), GIB)).rounds()).isEqualTo(rounds);
        assertThat(host.elapsed()).isLessThanOrEqualTo(Duration.ofSeconds(Math.max(seconds, 4)));
    }

    @Test
    void aContestantThatFailsDropsOutAndTheOthersGoOn() throws Exception {
        failIn("k1", 1, Kind.FAILED);
        Scoreboard run = host.run(plan("-f 3", contestants(3)));
        assertThat(rows(run)).containsExactly("k0 3", "k1 1 it broke", "k2 3");
        assertThat(run.finish()).isFalse();
        assertThat(host.alive).isZero();
    }

    @ParameterizedTest
    @CsvSource({"-f 3 -foe true, FAILED", "-f 3, FATAL"})
    void aFailureCanEndTheRunAfterItsHeat(String args, Kind kind) throws Exception {
        failIn("k1", 1, kind);
        assertThat(rows(host.run(plan(args, contestants(2))))).containsExactly("k0 2", "k1 1 it broke");
    }

    @Test
    void aContestantThatRefusesTheJobIsSkipped() throws Exception {
        failIn("k1", 0, Kind.REFUSED);
        Scoreboard run = host.run(plan("-f 2 -foe true", contestants(2)));
        assertThat(rows(run)).containsExactly("k0 2");
        assertThat(run.finish()).isTrue();
    }

    @Test
    void aContestantThatFailedItsCheckIsShownButNeverStarted() throws Exception {
        Contestant wrong = contestant("wrong", Plans.RUNTIME, Fit.failed("it breaks the rules\n# a board"));
        assertThat(rows(host.run(plan("-f 2", List.of(wrong, contestant("right"))))))
                .containsExactly("wrong 0 it breaks the rules", "right 2");
        assertThat(host.mostAlive).isEqualTo(1);
    }

    /** Every heat meets a slower machine than the one before. */
    @Test
    void theAnchorCorrectsLaterHeats() throws Exception {
        host.forkNoise = 0;
        host.slowness = second -> 1 + second;
        Scoreboard run = host.run(inHeatsOfThree(7));
        assertThat(host.mostAlive).isEqualTo(3);
        assertThat(rows(run)).allMatch(row -> row.endsWith(" 4"));
        assertThat(run.results()).flatMap(Result::forks).anyMatch(fork -> fork.heatFactor() > 1.5);
        assertThat(ranking(run).standings().get(6).nanos())
                .isLessThan(1.02 * ranking(run).standings().get(0).nanos());
        assertThat(warnings(run)).isEmpty();
    }

    @Test
    void aDeadOrColdAnchorIsReported() throws Exception {
        failIn("k0", 1, Kind.FAILED);
        assertThat(warnings(host.run(inHeatsOfThree(5)))).containsExactly(Disturbances.NO_ANCHOR + " (round 2)");
        host.behaviour = (fork, number, usual) -> fork.contestant().name().equals("k0") && fork.round() == 2
                ? with(usual, new Usage(MILLI * 500, MILLI * 500, MILLI * 500, 0, 0, false))
                : usual;
        assertThat(warnings(host.run(inHeatsOfThree(5)))).containsExactly(Disturbances.NO_ANCHOR + " (round 3)");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRoundInWhichTheRunWasPausedIsRepeated(boolean looksHung) throws Exception {
        host.behaviour = (fork, number, usual) -> {
            if (host.pauses > 0 || fork.round() != 1 || number != 5) {
                return usual;
            }
            host.pauses++;
            if (looksHung) {
                throw new ForkFailure(Kind.FAILED, "it hangs", null);
            }
            return new Turn(1, 12e9, usual.usage(), "");
        };
        Scoreboard run = host.run(plan("-f 3", contestants(2)));
        assertThat(host.pauses).isEqualTo(1);
        assertThat(rows(run)).containsExactly("k0 3", "k1 3");
        assertThat(run.results()).flatMap(Result::forks).allMatch(fork -> fork.score() < 120);
    }

    @Test
    void aMachineThatAlwaysPausesStillEndsItsRun() throws Exception {
        host.behaviour = (fork, number, usual) -> {
            host.pauses++;
            return usual;
        };
        assertThat(warnings(host.run(plan("-f 2", contestants(2)))))
                .containsExactly(Disturbances.PAUSED + " (round 1, 2)");
    }

    @Test
    void aKernelThatWorksBetweenItsTurnsIsNamed() throws Exception {
        host.behaviour = (fork, number, usual) -> fork.contestant().name().equals("k1")
                ? with(usual, new Usage(10 * MILLI, 20 * MILLI, 0, 10 * MILLI, 9 * MILLI, false))
                : usual;
        assertThat(warnings(host.run(plan("-f 2", contestants(2)))))
                .singleElement()
                .asString()
                .startsWith("k1 kept a thread running");
    }

    @ParameterizedTest
    @CsvSource({"k., 1", "k1, 0"})
    void theMachineIsBusyOnlyIfAllForksLackTheCpu(String starved, int warnings) throws Exception {
        host.behaviour = (fork, number, usual) -> fork.contestant().name().matches(starved)
                ? with(usual, new Usage(30 * MILLI, 10 * MILLI, 0, 0, 0, false))
                : usual;
        assertThat(warnings(host.run(plan("-f 2", contestants(2)))))
                .hasSize(warnings)
                .allMatch(text -> text.startsWith(Disturbances.BUSY));
    }

    @Test
    void aForkThatSpeedsUpWhileMeasuredIsMeasuredAgain() throws Exception {
        host.forkNoise = 0;
        host.behaviour = (fork, number, usual) -> fork.contestant().name().equals("k1") && number >= 2 && number < 14
                ? new Turn(10, 1e6, new Usage(10 * MILLI, 10 * MILLI, 10 * MILLI, 0, 0, false), "")
                : usual;
        assertThat(host.run(plan("-f 1", contestants(2))).results())
                .flatMap(Result::forks)
                .allMatch(fork -> fork.score() == 100 && !fork.cold());
    }

    @Test
    void aContinuedRunKeepsItsForksAndPairsTheNewOnesByRound() throws Exception {
        host.forkNoise = 0.01;
        setTimes(Map.of("k0", 100, "k1", 102, "k2", 2000));
        Scoreboard first = host.run(plan("", contestants(3)));
        ResultFile saved =
                Fixtures.read(CsvResultWriter.write(SavedRows.of(Analysis.of(List.of(file(first)), null)), ','));
        Result far = host.run(plan("-f 2", contestants(3)), saved).results().get(2);
        assertThat(far.forks()).startsWith(first.results().get(2).forks().toArray(Fork[]::new));
        assertThat(far.forks()).map(Fork::round).containsExactly(0, 1, 2, 3, first.rounds(), first.rounds() + 1);
        assertThat(far.number(RunFact.CONTINUATIONS)).isEqualTo(1);
    }

    @Test
    void onlyTheSameRunCanBeContinued() throws Exception {
        ResultFile saved = file(host.run(plan("-f 2", contestants(2))));
        Map<Plan, String> others = Map.of(
                plan("-p size=8", contestants(2)), "it has k0 on SearchBenchmark.search (avgt) depth=5",
                plan("", contestants(1)), "it has k1 on ",
                plan("", contestants(3)), "it lacks k2 on ",
                plan("-tu ms", contestants(2)), "its unit is us/op");
        others.forEach((plan, reason) -> assertThatThrownBy(() -> host.run(plan, saved))
                .hasMessageStartingWith("cannot continue a.csv: " + reason));
        for (RunFact fact : List.of(RunFact.KERNEL_HASH, RunFact.JDK, RunFact.CPU, RunFact.FLAGS)) {
            Result changed = Fixtures.with(saved.results().get(1), fact, "other");
            assertThatThrownBy(() -> host.run(
                            plan("", contestants(2)),
                            Fixtures.run("a.csv", saved.results().get(0), changed)))
                    .hasMessageContaining(
                            fact == RunFact.KERNEL_HASH
                                    ? "the code of k1 has changed"
                                    : "for k1, its column " + fact.label() + " has 'other'");
        }
    }

    @Test
    void aStoppedRunMayGoOnToItsOtherJobsButTakesNoNewContestant() throws Exception {
        ResultFile stopped = ResultFile.ofRun(
                "a.csv",
                host.run(plan("-f 2", contestants(2))).results().stream()
                        .map(row -> Fixtures.with(row, RunFact.STATUS, "partial"))
                        .toList());
        assertThat(host.run(plan("-f 1 -p size=20,8", contestants(2)), stopped).results())
                .map(row -> row.forks().size())
                .containsExactly(3, 3, 1, 1);
        assertThatThrownBy(() -> host.run(plan("", contestants(3)), stopped))
                .hasMessageStartingWith("cannot continue a.csv: it lacks k2 on ")
                .hasMessageEndingWith("; give the options of its first run again");
    }
}
