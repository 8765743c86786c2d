package merge2048.results.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static merge2048.results.Fixtures.on;
import static merge2048.results.Fixtures.row;
import static merge2048.results.Fixtures.run;
import static merge2048.results.Fixtures.steady;
import static merge2048.results.Fixtures.with;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import merge2048.process.Machine;
import merge2048.results.Fact;
import merge2048.results.Fixtures;
import merge2048.results.Fork;
import merge2048.results.Job;
import merge2048.results.OurBenchmark;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.stats.Analysis;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.format.ResultFormatType;

class ReportFormatTest {
    private static Analysis of(Result... rows) {
        return Analysis.of(List.of(run("a.csv", rows)), null);
    }

    private final Analysis two = of(row("slow", 4, 5000, 5000), row("fast", 4, 100, 100));

    @Test
    void text() {
        assertThat(ReportFormat.TEXT.render(two)).isEqualTo("""
                Game.step (avgt) size=4

                  kernel   us/op   ratio   95% interval   forks   rank   verdict
                  fast       100    1.00                      2      1   fastest
                  slow      5000    50.0   50.0 to 50.0       2      2   slower

                Pick fast: the runner-up, slow, takes 50.0 times as long.
                """);
    }

    /** The one under "The statistics" in docs/method.md. */
    @Test
    void theManualsExample() {
        assertThat(ReportFormat.TEXT.render(
                        of(row("flag", 4, 1500, 1650, 1480, 2100), row("stack", 4, 1950, 2080, 1960, 2690))))
                .containsPattern("stack .* 1.29 +1.22 to 1.36 .* slower");
    }

    @Test
    void markdown() {
        assertThat(ReportFormat.MARKDOWN.render(two)).startsWith("""
                ### Game.step (avgt) size=4

                | kernel | us/op | ratio | 95% interval | forks | rank | verdict |
                | ------ | ----: | ----: | -----------: | ----: | ---: | ------- |
                | fast   |   100 |  1.00 |              |     2 |    1 | fastest |
                """);
    }

    @Test
    void csvKeepsTheReleasedColumnsFirst() {
        assertThat(ReportFormat.CSV.render(two).lines())
                .containsExactly(
                        "kernel,score,unit,ratio,ratio_low,ratio_high,forks,verdict,change,change_low,change_high,benchmark,mode,threads,params,file,rank_low,rank_high,runtime,bytes_per_op,own_change,own_change_low,own_change_high,change_verdict,size",
                        "fast,100,us/op,1,1,1,2,fastest,,,,x.Game.step,avgt,1,size=4,a.csv,1,1,,,,,,,4",
                        "slow,5000,us/op,50,50,50,2,slower,,,,x.Game.step,avgt,1,size=4,a.csv,2,2,,,,,,,4");
    }

    @Test
    void aBaselineTakesTheLeadersPlaceInTheRatios() {
        assertThat(ReportFormat.TEXT.render(Analysis.of(two.runs(), "slow")))
                .containsPattern("fast +100 +0.0200 +0.0200 to 0.0200")
                .containsPattern("slow +5000 +1.00 +2 ")
                .contains("Pick fast");
    }

    @Test
    void aTieSaysHowLargeTheGapCanBeAndThenWhatWouldSettleIt() {
        assertThat(ReportFormat.TEXT.render(of(row("a", 4, 100, 110, 95), row("b", 4, 115, 110, 112))))
                .containsPattern("a +101 .* 1-2 +tied")
                .containsPattern(
                        "a and b cannot be told apart: the gap is at most \\d+%.\nMore rounds may settle the tie:"
                                + " repeat the run's command with --continue a.csv --time 3m\n$");
        assertThat(ReportFormat.TEXT.render(of(steady("a", 4, 100), steady("b", 4, 101))))
                .endsWith("the gap is under 2%, so pick any of them.\n");
    }

    @Test
    void theCommandThatSettlesATieIsQuoted() {
        Run tie = run("my $(run); b.csv", row("a", 4, 100, 110, 95), row("b", 4, 115, 110, 112));
        assertThat(ReportFormat.TEXT.render(Analysis.of(List.of(tie), null)))
                .endsWith(
                        Machine.isWindows()
                                ? " --continue FILE --time 3m\n"
                                : " --continue 'my $(run); b.csv' --time 3m\n");
    }

    @Test
    void onlyARunThatCanBeContinuedGetsThatCommand() {
        Run tie = Fixtures.stockRun("s", row("a", 4, 100, 110, 95), row("b", 4, 115, 110, 112));
        for (Run run : List.of(tie, new Run("old", Fixtures.IN_ROUNDS, tie.results()).notContinuable())) {
            assertThat(ReportFormat.TEXT.render(Analysis.of(List.of(run), null)))
                    .contains("cannot be told apart")
                    .doesNotContain("--continue");
        }
    }

    @Test
    void slowerBesideAnIntervalThatContainsOneIsExplained() {
        Result erratic = row("erratic", 4, 60, 150, 70, 140, 65, 130);
        Analysis analysis =
                Analysis.of(List.of(Fixtures.stockRun("a", erratic, steady("b", 4, 110), steady("c", 4, 130))), null);
        String text = ReportFormat.TEXT.render(analysis);
        assertThat(text)
                .containsPattern("\n  c +130 +1.\\d+ +0.\\d+ to \\d.\\d+ .* slower\n")
                .containsPattern("c is slower than b \\(1.\\d+ to 1.\\d+\\), though not clearly slower than erratic.");
        assertThat(ReportFormat.TEXT.render(two)).doesNotContain("not clearly");
    }

    @Test
    void theBytesThatForksCountedGetAColumn() {
        List<Fork> forks = List.of(
                new Fork(0, 5, List.of(5.0), new Fork.WarmUp(Double.NaN, false), 4000),
                new Fork(1, 5, List.of(5.0), new Fork.WarmUp(Double.NaN, false), 4100));
        Analysis analysis = of(row("a", Fixtures.job(4), forks));
        assertThat(ReportFormat.TEXT.render(analysis))
                .containsPattern("forks +B/op +rank")
                .containsPattern(" 2 +4050 +1 ");
        assertThat(ReportFormat.CSV.render(analysis)).endsWith(",4050,,,,,4\r\n");
    }

    @Test
    void aTieInAFileThatCannotShowAGapSaysWhy() {
        String noErrors =
                Fixtures.HEADER + "x.G.step,avgt,1,1,1.0,NaN,us/op,4,a\nx.G.step,avgt,1,1,9.0,NaN,us/op,4,b\n";
        assertThat(ReportFormat.TEXT.render(Analysis.of(List.of(Fixtures.read(noErrors)), null)))
                .contains("there are too few forks and iterations to judge the gap by");
        String calls = Fixtures.HEADER
                + "x.G.step,sample,1,90000,4.0,0.01,us/op,4,a\nx.G.step,sample,1,60000,6.0,0.02,us/op,4,b\n";
        assertThat(ReportFormat.TEXT.render(Analysis.of(List.of(Fixtures.read(calls)), null)))
                .contains("a and b cannot be told apart: one may take up to");
    }

    @Test
    void theSavedRowsShowWhatTheTableShows() {
        Analysis analysis = of(row("slow", 4, 300, 330), row("fast", 4, 100, 110, 400, 440));
        assertThat(Fixtures.saved(analysis.runs().get(0), ResultFormatType.CSV).lines())
                .map(line -> line.split(",", -1))
                .map(cells ->
                        cells[4].replaceFirst("\\..*", "") + " " + String.join(" ", Arrays.copyOfRange(cells, 7, 15)))
                .containsExactly(
                        "Score Param: kernel Param: size Ratio Ratio low Ratio high Rank low Rank high Verdict",
                        "209 fast 4 1 1 1 1 1 fastest",
                        "629 slow 4 3 3 3 2 2 slower");
    }

    @Test
    void theFourIdeasGetSentencesAndCharts() {
        Analysis analysis = of(
                steady("vector", 4, 3),
                steady("stack", 4, 130),
                steady("queue", 4, 125),
                steady("flag", 4, 100),
                steady("rotate", 4, 101),
                steady("stack-textbook", 4, 520),
                steady("queue-textbook", 4, 1000),
                steady("flag-textbook", 4, 200),
                steady("rotate-textbook", 4, 404));
        assertThat(ReportFormat.TEXT.render(analysis).replace("\n", " ").replaceAll(" \\([\\d.]+ to [\\d.]+\\)", ""))
                .contains(
                        "As usually written, flag-textbook is the best of the four ideas: rotate-textbook takes 2.02 times as long, stack-textbook 2.60 and queue-textbook 5.00.",
                        "Written lean, flag and rotate tie for the best of the four ideas. Compared with flag, queue takes 1.25 times as long and stack 1.30.",
                        "The lean rewrite makes flag 2.00 times as fast, rotate 4.00, stack 4.00 and queue 8.00.")
                .doesNotContain("More rounds"); // none would settle a gap that is known to be 1%
        assertThat(ReportFormat.SVG.render(analysis))
                .containsSubsequence(
                        "that of vector",
                        "as usually written",
                        "5.00\u00d7",
                        "written lean",
                        "1.30\u00d7",
                        "8.00\u00d7",
                        "that of its lean version");
    }

    @Test
    void aFailedKernelIsShownAsFailedAndNeverPicked() {
        Result failed = Fixtures.failed(row("mine", 4, 1, 1), "it hangs");
        Analysis analysis = of(failed, steady("a", 4, 10), steady("b", 4, 20));
        assertThat(ReportFormat.TEXT.render(analysis))
                .containsPattern("mine +2 +failed")
                .contains("Pick a of those that finished", "mine failed: it hangs.");
        assertThat(ReportFormat.CSV.render(analysis)).contains("\nmine,,us/op,,,,2,failed,");
        for (ReportFormat format : ReportFormat.values()) {
            assertThat(format.render(of(failed))).doesNotContain("Pick", "NaN");
        }
    }

    @Test
    void theHeadingCountsBoardsThatRepeat() {
        assertThat(ReportFormat.TEXT.render(of(with(steady("a", 4, 1), Fact.BOARDS, "12"))))
                .startsWith("Game.step (avgt) size=4 [12 boards, repeated]\n");
        assertThat(ReportFormat.TEXT.render(of(with(with(steady("a", 4, 1), Fact.BOARDS, "5000"), Fact.SAMPLE, "64"))))
                .contains("[samples of 64 from 5000 boards, repeated]");
        Job cold = new Job(OurBenchmark.COLD.fullName(), Mode.SingleShotTime, 1, Map.of());
        assertThat(ReportFormat.TEXT.render(of(
                        with(row("a", cold, steady("a", 4, 1).forks()), Fact.BOARDS, "12"))))
                .contains("[one of 12 boards in each fork]");
    }

    @Test
    void onlyTheQuickFileIsMarkedRough() {
        Analysis analysis = Analysis.of(
                List.of(
                        new Run("run.csv", new Run.History("today", true, true, 0, true), List.of(steady("a", 4, 1))),
                        run("rerun.csv", steady("a", 4, 1))),
                null);
        assertThat(ReportFormat.TEXT.render(analysis).lines())
                .filteredOn(line -> line.contains("[rough]"))
                .singleElement()
                .asString()
                .startsWith("  A  run.csv");
    }

    /** The machine's speed doubles from round to round, which the two runtimes share. */
    @Test
    void runtimesGetAPickEachAndAChangeByRound() {
        Analysis analysis = of(
                on("old", row("a", 4, 100, 200, 100, 200)), on("old", row("b", 4, 120, 240, 120, 240)),
                on("new", row("a", 4, 100, 200, 100, 200)), on("new", row("b", 4, 90, 180, 90, 180)));
        assertThat(ReportFormat.TEXT.render(analysis))
                .containsSubsequence(
                        "runtime=old",
                        "Pick a",
                        "runtime=new",
                        "Pick b",
                        "The fastest is not the same: a in old; b in new.")
                .containsPattern("b .* -25.0% +-25.0% to -25.0% +faster");
        assertThat(ReportFormat.CSV.render(analysis)).contains("fastest,0.75,0.75,0.75,", "a.csv,1,1,new,,,,,faster,4");
    }

    @Test
    void jobsOfOneContestantPointToTheParameterThatNamesThem() {
        Analysis analysis = Analysis.of(List.of(Fixtures.read(Fixtures.STOCK.replace("kernel", "library"))), null);
        assertThat(ReportFormat.TEXT.render(analysis)).contains("If a parameter names them, give its name to --by.");
    }

    @Test
    void jobsThatAreNoSweepEndWithTheirWinners() {
        Job other = new Job("x.Game.undo", Mode.AverageTime, 1, Map.of());
        Analysis analysis = of(
                steady("a", 4, 1),
                steady("b", 4, 2),
                row("a", other, steady("a", 4, 2).forks()),
                row("b", other, steady("b", 4, 1).forks()));
        assertThat(ReportFormat.TEXT.render(analysis))
                .endsWith("a is the fastest on Game.step (avgt); b wins on Game.undo (avgt).\n");
    }

    @Test
    void anImageHasNoCssVariablesWhichOnlyBrowsersDraw() {
        assertThat(ReportFormat.SVG.render(of(steady("a", 4, 1), steady("b", 4, 2))))
                .contains("fill: #")
                .doesNotContain("var(");
    }

    @Test
    void namesStayText() throws Exception {
        Analysis analysis = of(steady("=<i>|[x](y)\033\n", 4, 1), steady("b", 4, 2), steady("b", 8, 2));
        assertThat(ReportFormat.HTML.render(analysis)).doesNotContain("<i>").contains("&lt;i&gt;");
        assertThat(ReportFormat.MARKDOWN.render(analysis)).contains("| =&lt;i&gt;\\|\\[x\\](y) ");
        assertThat(ReportFormat.CSV.render(analysis)).contains("\n'=<i>");
        assertThat(ReportFormat.TEXT.render(analysis)).doesNotContain("\033");
        var image = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(
                        ReportFormat.SVG.render(analysis).getBytes(UTF_8)));
        assertThat(image.getDocumentElement().getTextContent()).contains("=<i>|[x](y)");
    }
}
