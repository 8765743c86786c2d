package merge2048.results.report;

import static merge2048.results.Fixtures.row;
import static merge2048.results.Fixtures.run;
import static merge2048.results.Fixtures.steady;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import merge2048.results.Fixtures;
import merge2048.results.Fork;
import merge2048.results.Job;
import merge2048.results.Mode;
import merge2048.results.Result;
import merge2048.results.stats.Analysis;
import org.junit.jupiter.api.Test;

class GateTest {
    private static final ResultFile OLD = run("old", steady("flag", 4, 100), steady("mine", 4, 50));

    private static Gate gate(ResultFile before, ResultFile after, String baseline) {
        return Gate.of(Analysis.of(List.of(before, after), baseline), 15);
    }

    @Test
    void aLossPastTheLimitFailsAndNothingElse() {
        assertThat(gate(OLD, run("new", steady("flag", 4, 110), steady("mine", 4, 25)), null))
                .isEqualTo(new Gate(List.of(), List.of()));
        assertThat(gate(OLD, run("new", steady("flag", 4, 100), steady("mine", 4, 70)), null)
                        .failures())
                .containsExactly("mine on Game.step (avgt) size=4 is 40.0% slower in new");
    }

    @Test
    void aBaselineCancelsTheMachine() {
        ResultFile loaded = run("new", steady("flag", 4, 236), steady("mine", 4, 118));
        assertThat(gate(OLD, loaded, "flag")).isEqualTo(new Gate(List.of(), List.of()));
        assertThat(gate(OLD, loaded, null).doubts())
                .singleElement()
                .asString()
                .startsWith("All kernels moved together, by about +136%");
        assertThat(gate(OLD, run("new", steady("flag", 4, 50), steady("mine", 4, 35)), "flag")
                        .failures())
                .containsExactly("mine on Game.step (avgt) size=4 is 40.0% slower in new, against flag");
    }

    /** Six forks that jump between two speeds. */
    private static Result jumpy(String name, double time) {
        return row(name, 4, 0.9 * time, 1.2 * time, 0.9 * time, 1.2 * time, 0.9 * time, 1.2 * time);
    }

    @Test
    void driftThatTheRunsShowExcusesALossThatAllKernelsShare() {
        ResultFile old = run("old", jumpy("a", 100), jumpy("b", 50));
        Gate shared = gate(old, run("new", jumpy("a", 130), jumpy("b", 65)), null);
        assertThat(shared.failures()).isEmpty();
        assertThat(shared.doubts()).anyMatch(doubt -> doubt.contains("the machine moved as much"));
        assertThat(gate(old, run("new", jumpy("a", 200), jumpy("b", 100)), null).failures())
                .as("too large")
                .hasSize(2);
        assertThat(gate(old, run("new", jumpy("a", 130), jumpy("b", 50)), null).failures())
                .as("not shared")
                .hasSize(1);
        assertThat(gate(run("old", jumpy("a", 100)), run("new", jumpy("a", 130)), null)
                        .failures())
                .as("alone")
                .hasSize(1);
        assertThat(gate(OLD, run("new", jumpy("flag", 125), jumpy("mine", 62)), null)
                        .failures())
                .as("only the new code is noisy")
                .hasSize(2);
    }

    @Test
    void theDifferenceBetweenBoardsIsNoDrift() {
        Job cold = new Job("merge2048.harness.ColdBenchmark.firstAnswer", Mode.SINGLE_SHOT, 1, Map.of());
        BiFunction<String, Integer, Result> byBoard =
                (name, time) -> row(name, cold, jumpy(name, time).forks());
        ResultFile old = run("old", byBoard.apply("a", 100), byBoard.apply("b", 50));
        assertThat(gate(old, run("new", byBoard.apply("a", 130), byBoard.apply("b", 65)), null)
                        .failures())
                .hasSize(2);
        assertThat(gate(old, old, null).failures()).isEmpty();
    }

    private static Result cold(String name, double time) {
        return row(
                name,
                Fixtures.job(4),
                IntStream.range(0, 6)
                        .mapToObj(round -> new Fork(round, time, List.of(), 1, true))
                        .toList());
    }

    @Test
    void aGateThatCannotTellDoesNotPass() {
        ResultFile twice = run("new", steady("flag", 4, 100), steady("mine", 4, 100));
        assertThat(gate(run("old", steady("flag", 4, 100), cold("mine", 500)), twice, null)
                        .failures())
                .containsExactly(
                        "cannot tell whether mine on Game.step (avgt) size=4 is slower in new: it had not warmed up in one of the runs");
        assertThat(gate(OLD, run("new", cold("flag", 900), steady("mine", 4, 100)), "flag")
                        .failures())
                .singleElement()
                .asString()
                .endsWith("it or the baseline had not warmed up in one of the runs");
        assertThat(gate(run("old", steady("mine", 4, 50)), run("new", steady("mine", 4, 65)), "mine")
                        .failures())
                .singleElement()
                .asString()
                .startsWith("nothing is compared with the baseline mine");
        assertThat(gate(OLD, run("new", steady("flag", 4, 100), row("mine", 4, 30, 90)), "flag")
                        .failures())
                .singleElement()
                .asString()
                .contains("the change may be as much as");
    }

    @Test
    void tooLittleDataIsNeverAPass() {
        for (Result slow :
                List.of(row("mine", 4, 110, 275_000), row("mine", 4, 5500), row("mine", 4, 20, 900, 30, 400))) {
            for (String baseline : Arrays.asList(null, "flag")) {
                assertThat(gate(OLD, run("new", steady("flag", 4, 100), slow), baseline)
                                .failures())
                        .singleElement()
                        .asString()
                        .contains("too little data");
            }
        }
    }

    @Test
    void aKernelThatIsGoneOrFailedFails() {
        Result failed = Fixtures.with(steady("mine", 4, 1), RunFact.FAILURE, "it hangs");
        assertThat(gate(OLD, run("new", failed, steady("other", 4, 1)), null).failures())
                .containsExactlyInAnyOrder(
                        "new lacks flag on Game.step (avgt) size=4", "mine on Game.step (avgt) size=4 failed in new");
        assertThat(gate(run("old", failed), run("new", failed), null).failures())
                .hasSize(1);
    }

    @Test
    void namesThePackageWhereTwoClassesShareAName() {
        String two = Fixtures.STOCK.replaceFirst("x.Game", "y.Game").replace("slow", "fast");
        assertThat(gate(Fixtures.read(two), Fixtures.read(two.replace("2501.", "5002.")), null)
                        .failures())
                .containsExactly("fast on x.Game.step (avgt) size=20 is 100.0% slower in f");
    }
}
