package merge2048.report;

import static merge2048.results.Fixtures.row;
import static merge2048.results.Fixtures.run;
import static merge2048.results.Fixtures.steady;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import merge2048.results.Fixtures;
import merge2048.results.Result;
import merge2048.results.ResultFile;
import merge2048.results.RunFact;
import merge2048.stats.Analysis;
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

    @Test
    void driftThatTheRunsShowExcusesALossOfItsSize() {
        ResultFile jumpy = run("old", row("a", 4, 80, 125, 80, 125, 80, 125));
        Result later = row("a", 4, 104, 162, 104, 162, 104, 162);
        Gate small = gate(jumpy, run("new", later), null);
        assertThat(small.failures()).isEmpty();
        assertThat(small.doubts()).singleElement().asString().contains("the machine moved as much");
        assertThat(gate(jumpy, run("new", row("a", 4, 160, 250, 160, 250, 160, 250)), null)
                        .failures())
                .hasSize(1);
        assertThat(gate(run("old", steady("a", 4, 100)), run("new", later), null)
                        .failures())
                .as("only the new code is noisy")
                .hasSize(1);
        Result same = row("b", 4, 80, 125, 80, 125, 80, 125);
        assertThat(gate(run("old", jumpy.results().get(0), same), run("new", later, same), null)
                        .failures())
                .as("the other did not move")
                .hasSize(1);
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
