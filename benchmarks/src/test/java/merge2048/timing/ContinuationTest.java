package merge2048.timing;

import static merge2048.timing.Plans.contestants;
import static merge2048.timing.Plans.plan;
import static merge2048.timing.Plans.request;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import merge2048.errors.Failure;
import merge2048.results.Fact;
import merge2048.results.Fixtures;
import merge2048.results.Fork;
import merge2048.results.Result;
import merge2048.results.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openjdk.jmh.results.format.ResultFormatType;

/** Adding rounds to a saved run. */
class ContinuationTest {
    private final SimulatedHost host = new SimulatedHost(new Random(1));

    @Test
    void aContinuedRunKeepsItsForksAndPairsTheNewOnesByRound() throws Exception {
        host.micros = one -> one.name().equals("k2") ? 2000 : 100;
        Run first = host.run(plan("", contestants(3)));
        Run saved = Fixtures.read(Fixtures.saved(first, ResultFormatType.CSV));
        Run second = host.run(plan(request("-f 2", null, saved), contestants(3)));
        List<Fork> far = second.results().get(2).forks();
        assertThat(far).startsWith(first.results().get(2).forks().toArray(Fork[]::new));
        int rounds = first.results().get(0).forks().size();
        assertThat(far).map(Fork::round).containsExactly(0, 1, rounds, rounds + 1);
        assertThat(second.history().continuations()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            -p size=8 | 2 | it has k0 on SearchBenchmark.search (avgt) depth=5
            -f 1      | 1 | it has k1 on
            -f 1      | 3 | it lacks k2 on
            -tu ms    | 2 | its unit is us/op
            -r 1s     | 2 | its Iterations column has 'warm-up until steady then 3 x 150 ms', not
            """)
    void onlyTheSameRunCanBeContinued(String args, int kernels, String reason) throws Exception {
        Run saved = host.run(plan("-f 2", contestants(2)));
        assertThatThrownBy(() -> host.run(plan(request(args, null, saved), contestants(kernels))))
                .hasMessageStartingWith("cannot continue a.csv: " + reason);
    }

    @ParameterizedTest
    @CsvSource({
        "KERNEL_HASH, the code of k0 has changed",
        "LIBRARY_HASH, the code of the built-in kernels or searches has changed",
        "FLAGS_HASH, the value of a JVM flag that it does not show has changed",
        "JDK, its JDK column has 'other'",
        "CPU, its CPU column has 'other'",
        "FLAGS, its JVM flags column has 'other'"
    })
    void norAfterItsSetUpHasChanged(Fact fact, String reason) throws Exception {
        Result row = host.run(plan("-f 2", contestants(1))).results().get(0);
        Run changed = Fixtures.run("a.csv", Fixtures.with(row, fact, "other"));
        assertThatThrownBy(() -> host.run(plan(request("", null, changed), contestants(1))))
                .hasMessageContaining(reason);
    }

    @Test
    void aStoppedRunMayGoOnToItsOtherJobsButTakesNoNewContestant() throws Exception {
        List<Result> rows = host.run(plan("-f 2", contestants(2))).results();
        Run stopped = new Run("a.csv", new Run.History("today", true, false, 0, false), rows);
        assertThat(host.run(plan(request("-f 1 -p size=20,8", null, stopped), contestants(2)))
                        .results())
                .map(row -> row.forks().size())
                .containsExactly(3, 3, 1, 1);
        assertThatThrownBy(() -> host.run(plan(request("", null, stopped), contestants(3))))
                .hasMessageStartingWith("cannot continue a.csv: it lacks k2 on ")
                .hasMessageEndingWith("; give the options of its first run again");
    }

    @Test
    void aKernelThatFailedItsCheckDoesNotMakeAJobBegun() throws Exception {
        List<Contestant> both =
                List.of(Plans.contestant("k0"), Plans.contestant("k1", Plans.RUNTIME, new Fit.Wrong("wrong")));
        List<Result> rows =
                new ArrayList<>(host.run(plan("-f 1 -p size=8,20", both)).results());
        rows.remove(2);
        Run stopped = new Run("a.csv", new Run.History("today", true, false, 0, false), rows);
        assertThat(host.run(plan(request("-f 1 -p size=8,20", null, stopped), both))
                        .results())
                .map(row -> row.forks().size())
                .containsExactly(2, 0, 1, 0);
    }

    private Run runInWhichK1Fails(Run continued, String reason) throws InterruptedException {
        SimulatedHost failing = new SimulatedHost(new Random(1));
        failing.behaviour = (one, order, usual) -> {
            if (one.name().equals("k1")) {
                throw new Failure(reason);
            }
            return usual;
        };
        return failing.run(plan(request("-f 2", null, continued), contestants(2)));
    }

    @Test
    void aFailedKernelIsTimedAgainBesideItsRivalsAndIsFailedUntilThen() throws Exception {
        host.micros = one -> one.name().equals("k0") ? 100 : 2000;
        Plan again = plan(request("", null, runInWhichK1Fails(null, "it was killed")), contestants(2));
        assertThat(new Scoreboard(again, "a.csv").soFar().failed()).hasSize(1);

        Run run = host.run(again);
        assertThat(run.history().complete()).isTrue();
        List<List<Integer>> rounds = run.results().stream()
                .map(row -> row.forks().stream().map(Fork::round).toList())
                .toList();
        assertThat(rounds.get(1)).hasSizeGreaterThan(1).isSubsetOf(rounds.get(0));
    }

    @Test
    void oneThatFailsAgainHasItsNewReason() throws Exception {
        Run first = runInWhichK1Fails(null, "it was killed");
        assertThat(runInWhichK1Fails(first, "it hangs").failed())
                .map(row -> row.conditions().failure())
                .containsExactly("it hangs");
        List<Contestant> nowWrong =
                List.of(Plans.contestant("k0"), Plans.contestant("k1", Plans.RUNTIME, new Fit.Wrong("wrong")));
        assertThat(host.run(plan(request("-f 1", null, first), nowWrong)).failed())
                .map(row -> row.forks().size() + " " + row.conditions().failure())
                .containsExactly("0 wrong");
    }

    @Test
    void aContinuationThatAddsNoRoundDoesNotCount() throws Exception {
        host.micros = one -> one.name().equals("k0") ? 100 : 2000;
        Run settled = host.run(plan("-f 6", contestants(2)));
        assertThat(host.run(plan(request("", null, settled), contestants(2)))).isEqualTo(settled);
    }
}
