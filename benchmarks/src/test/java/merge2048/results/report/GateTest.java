package merge2048.results.report;

import static merge2048.results.Fixtures.cold;
import static merge2048.results.Fixtures.disturbed;
import static merge2048.results.Fixtures.row;
import static merge2048.results.Fixtures.run;
import static merge2048.results.Fixtures.steady;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import merge2048.results.Disturbance;
import merge2048.results.Fixtures;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.stats.Analysis;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.format.ResultFormatType;

class GateTest {
    private static final Run OLD = run("old", steady("flag", 4, 100), steady("mine", 4, 50));

    private static final String ADD_A_BASELINE =
            "these are plain times; to cancel a change in the machine's speed, add --baseline NAME";

    private static List<String> gate(Run before, Run after, String baseline) {
        return Gate.failures(Analysis.of(List.of(before, after), baseline), 15);
    }

    private static List<String> gate(Run both) {
        return Gate.failures(Analysis.of(List.of(both), "old"), 15);
    }

    @Test
    void aLossPastTheLimitFailsAndNothingElse() {
        assertThat(gate(OLD, run("new", steady("flag", 4, 110), steady("mine", 4, 25)), null))
                .isEmpty();
        assertThat(gate(OLD, run("new", steady("flag", 4, 100), steady("mine", 4, 70)), null))
                .containsExactly("mine on Game.step (avgt) size=4 is 40.0% slower in new", ADD_A_BASELINE);
    }

    @Test
    void aBaselineCancelsTheMachine() {
        Run loaded = run("new", steady("flag", 4, 236), steady("mine", 4, 118));
        assertThat(gate(OLD, loaded, "flag")).isEmpty();
        assertThat(gate(OLD, loaded, null)).hasSize(3).endsWith(ADD_A_BASELINE);
        assertThat(gate(OLD, run("new", steady("flag", 4, 50), steady("mine", 4, 35)), "flag"))
                .containsExactly("mine on Game.step (avgt) size=4 is 40.0% slower in new, against flag");
    }

    /** Six forks that jump between two speeds. */
    private static Result jumpy(String name, double time) {
        return row(name, 4, 0.9 * time, 1.2 * time, 0.9 * time, 1.2 * time, 0.9 * time, 1.2 * time);
    }

    @Test
    void noNoiseExcusesALossThatAllKernelsShare() {
        Run old = run("old", jumpy("a", 100), jumpy("b", 50));
        assertThat(gate(old, run("new", jumpy("a", 130), jumpy("b", 65)), null))
                .map(failure -> failure.replaceFirst(", though it is no clear change .*", ""))
                .containsExactly(
                        "b on Game.step (avgt) size=4 measured 30.0% slower in new, which is past the limit",
                        "a on Game.step (avgt) size=4 measured 30.0% slower in new, which is past the limit",
                        ADD_A_BASELINE);
        assertThat(gate(old, run("new", jumpy("a", 130), jumpy("b", 50)), null))
                .anyMatch(failure -> failure.startsWith("a on Game.step (avgt) size=4 measured 30.0% slower"));
        assertThat(gate(OLD, run("new", jumpy("flag", 125), jumpy("mine", 62)), null))
                .hasSize(3);
    }

    @Test
    void theGateQuotesTheIntervalThatTheReportShows() {
        Run old = run("old", row("a", 4, 70, 140, 100), jumpy("b", 50), jumpy("c", 20));
        Analysis analysis = Analysis.of(List.of(old, old), null);
        String upperBound = Gate.failures(analysis, 10).stream()
                .filter(line -> line.startsWith("cannot tell whether a on"))
                .findFirst()
                .orElseThrow()
                .replaceFirst(".*as much as (\\S+%).*", "$1");
        assertThat(ReportFormat.TEXT.render(analysis))
                .containsPattern("\n  a .* to " + Pattern.quote(upperBound) + " +no clear change\n");
    }

    @Test
    void noiseThatAllKernelsOfARoundSharePasses() {
        BiFunction<String, Integer, Result> swinging = (name, time) -> row(name, 4, time, 1.5 * time, time);
        Run run = run("f", swinging.apply("a", 100), swinging.apply("b", 50), swinging.apply("c", 20));
        assertThat(gate(run, run, null)).isEmpty();
    }

    private static Run three(String name, double a, double b, double c) {
        return run(name, steady("a", 4, a), steady("b", 4, b), steady("c", 4, c));
    }

    @Test
    void aFasterMachineHidesNoLossAndASlowerOneStillFails() {
        Run old = three("old", 100, 200, 400);
        assertThat(gate(old, three("new", 100, 100, 200), null))
                .containsExactly("a on Game.step (avgt) size=4 is 100.0% slower in new, by its own change");
        assertThat(gate(old, three("new", 130, 260, 520), null))
                .hasSize(4)
                .startsWith(
                        "a on Game.step (avgt) size=4 measured 30.0% slower in new, which is past the limit, though its own change is 0%");
    }

    @Test
    void aMissingJobFailsInOneLine() {
        assertThat(gate(OLD, run("new", steady("flag", 8, 100)), null))
                .containsExactly("new lacks Game.step (avgt) size=4");
    }

    @Test
    void oneVerySlowForkCounts() {
        Run spiky = Fixtures.stockRun("new", row("mine", 4, 50, 50, 50, 50, 600));
        assertThat(gate(Fixtures.stockRun("old", steady("mine", 4, 50)), spiky, null))
                .first()
                .asString()
                .startsWith("mine on Game.step (avgt) size=4 measured 64.4% slower in new, which is past the limit");
    }

    @Test
    void theDifferenceBetweenBoardsIsNoDrift() {
        Job cold = new Job("merge2048.harness.ColdBenchmark.firstAnswer", Mode.SingleShotTime, 1, Map.of());
        BiFunction<String, Integer, Result> byBoard =
                (name, time) -> row(name, cold, jumpy(name, time).forks());
        Run old = run("old", byBoard.apply("a", 100), byBoard.apply("b", 50));
        assertThat(gate(old, run("new", byBoard.apply("a", 130), byBoard.apply("b", 65)), null))
                .hasSize(3);
        assertThat(gate(old, old, null)).isEmpty();
    }

    @Test
    void aGateThatCannotTellDoesNotPass() {
        Run twice = run("new", steady("flag", 4, 100), steady("mine", 4, 100));
        assertThat(gate(run("old", steady("flag", 4, 100), cold("mine", 500)), twice, null))
                .containsExactly(
                        "cannot tell whether mine on Game.step (avgt) size=4 is slower in new: some forks had not warmed up");
        assertThat(gate(OLD, run("new", cold("flag", 900), steady("mine", 4, 100)), "flag"))
                .singleElement()
                .asString()
                .endsWith("some forks had not warmed up");
        assertThat(gate(run("old", steady("mine", 4, 50)), run("new", steady("mine", 4, 65)), "mine"))
                .singleElement()
                .asString()
                .startsWith("nothing is compared with the baseline mine");
        assertThat(gate(OLD, run("new", steady("flag", 4, 100), row("mine", 4, 30, 90)), "flag"))
                .singleElement()
                .asString()
                .contains("it may be as much as");
    }

    @Test
    void tooLittleDataIsNeverAPass() {
        for (Result slow :
                List.of(row("mine", 4, 110, 275_000), row("mine", 4, 5500), row("mine", 4, 20, 900, 30, 400))) {
            for (String baseline : Arrays.asList(null, "flag")) {
                assertThat(gate(OLD, run("new", steady("flag", 4, 100), slow), baseline))
                        .anyMatch(failure -> failure.matches("cannot tell whether mine.*|mine .* slower in new.*"));
            }
        }
    }

    @Test
    void aKernelThatIsGoneOrFailedFails() {
        Result failed = Fixtures.failed(steady("mine", 4, 1), "it hangs");
        assertThat(gate(OLD, run("new", failed, steady("other", 4, 1)), null))
                .containsExactlyInAnyOrder(
                        "new lacks flag on Game.step (avgt) size=4", "mine on Game.step (avgt) size=4 failed in new");
        assertThat(gate(run("old", failed), run("new", failed), null)).hasSize(2);
    }

    @Test
    void aKernelThatFailedInTheFirstFileIsComparedWithNothing() {
        Run broken = run("old", Fixtures.failed(steady("mine", 4, 1), "it hangs"));
        assertThat(gate(broken, run("new", steady("mine", 4, 50)), null))
                .containsExactly("mine on Game.step (avgt) size=4 failed in old");
    }

    @Test
    void aBaselineCancelsABusyMachineButNoOtherDisturbance() {
        Disturbance load = new Disturbance(Disturbance.Kind.BUSY_MACHINE, "the machine was busy: so it was");
        Disturbance thread = new Disturbance(Disturbance.Kind.UNEVEN, "mine kept a thread running");
        Run busy = run("new", disturbed(steady("flag", 4, 100), load), steady("mine", 4, 50));
        assertThat(gate(OLD, busy, "flag")).isEmpty();
        assertThat(gate(OLD, busy, null)).containsExactly("new was disturbed: the machine was busy: so it was");
        Run unfair = run("new", steady("flag", 4, 100), disturbed(steady("mine", 4, 50), thread));
        for (String baseline : Arrays.asList(null, "flag")) {
            assertThat(gate(OLD, unfair, baseline)).containsExactly("new was disturbed: mine kept a thread running");
            assertThat(gate(unfair, OLD, baseline)).hasSize(1);
        }
    }

    @Test
    void inOneFileEveryKernelIsHeldToTheBaseline() {
        assertThat(gate(run("f", steady("old", 4, 100), steady("new", 4, 110), steady("best", 4, 20))))
                .isEmpty();
        assertThat(gate(run("f", steady("old", 4, 100), steady("new", 4, 120), steady("best", 4, 20))))
                .containsExactly("new on Game.step (avgt) size=4 is 20.0% slower than old");
        assertThat(gate(run(
                        "f", steady("old", 4, 100), steady("new", 4, 90), steady("old", 8, 10), steady("new", 8, 13))))
                .containsExactly("new on Game.step (avgt) size=8 is 30.0% slower than old");
    }

    @Test
    void inOneFileTheWholeIntervalMustLieWithinTheLimit() {
        assertThat(gate(run("f", steady("old", 4, 100), jumpy("new", 100))))
                .singleElement()
                .asString()
                .startsWith(
                        "cannot tell whether new on Game.step (avgt) size=4 is slower than old: it may be as much as +");
        assertThat(gate(run("f", row("old", 4, 100), row("new", 4, 90))))
                .singleElement()
                .asString()
                .contains("too few forks");
        assertThat(gate(run("f", cold("old", 900), steady("new", 4, 100))))
                .singleElement()
                .asString()
                .contains("not warmed up");
    }

    @Test
    void inOneFileSomethingMustBeCompared() {
        String nothing = "nothing is compared on Game.step (avgt) size=4: it needs old and another kernel";
        assertThat(gate(run("f", steady("old", 4, 100)))).containsExactly(nothing);
        assertThat(gate(run("f", steady("a", 4, 100), steady("b", 4, 100)))).containsExactly(nothing);
        assertThat(gate(run(
                        "f", steady("old", 4, 100), steady("a", 4, 90), Fixtures.failed(row("new", 4), "it hangs"))))
                .containsExactly("new on Game.step (avgt) size=4 failed in f");
    }

    @Test
    void aRunThatWasStoppedOrCutOffFails() {
        Run whole = run("f", steady("old", 4, 100), steady("a", 4, 90), steady("slow", 4, 200));
        String text = Fixtures.saved(whole, ResultFormatType.CSV);
        assertThat(gate(Fixtures.read(text.substring(0, text.lastIndexOf("x.Game")))))
                .containsExactly("f does not hold a whole run");
        Run stopped = new Run(
                "f",
                new Run.History("today", true, false, 0, false),
                whole.results().subList(0, 2));
        assertThat(gate(stopped)).containsExactly("f does not hold a whole run");
    }

    @Test
    void namesThePackageWhereTwoClassesShareAName() {
        String two = Fixtures.STOCK.replaceFirst("x.Game", "y.Game").replace("slow", "fast");
        assertThat(gate(Fixtures.read(two), Fixtures.read(two.replace("2501.", "5002.")), null))
                .containsExactly("fast on x.Game.step (avgt) size=20 is 100.0% slower in f", ADD_A_BASELINE);
    }

    private static String table(String benchmark, int score) {
        return "Benchmark      Mode  Cnt   Score   Error  Units\n%s     avgt   15  %d.000 ± 0.300  us/op\n\n"
                .formatted(benchmark, score);
    }

    @Test
    void everyTableOfALogIsJudged() {
        Run before = Fixtures.read(table("Slide.left", 50) + "# Run complete.\n" + table("Spawn.tile", 20));
        Run after = Fixtures.read(table("Slide.left", 95) + "# Run complete.\n" + table("Spawn.tile", 20));
        assertThat(gate(before, before, null)).isEmpty();
        assertThat(gate(before, after, null)).first().asString().containsPattern("^left on Slide .* 90.0% slower");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Slide.up avgt 15 95.000 ± 0.300 us/op <- look!\n",
                "<failure>\n",
                "<forked VM failed with exit code 134>\n",
                "# Benchmark: x.Slide.up\n",
                "Slide.up:gc.count avgt 15 95.000 ± 0.300 counts\n"
            })
    void inputOfWhichAPartWasPassedOverNeverPasses(String rest) {
        Run whole = Fixtures.read(table("Slide.left", 50));
        assertThat(gate(whole, Fixtures.read(table("Slide.left", 50) + rest), null))
                .containsExactly("f does not hold a whole run");
    }
}
