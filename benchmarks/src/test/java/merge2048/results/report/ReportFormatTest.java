package merge2048.results.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static merge2048.results.Fixtures.on;
import static merge2048.results.Fixtures.row;
import static merge2048.results.Fixtures.run;
import static merge2048.results.Fixtures.steady;
import static merge2048.results.Fixtures.with;
import static merge2048.results.Fixtures.withBytes;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import merge2048.kernel.Kernels;
import merge2048.results.Fixtures;
import merge2048.results.Result;
import merge2048.results.files.CsvResultWriter;
import merge2048.results.stats.Analysis;
import org.junit.jupiter.api.Test;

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
                        "kernel,score,unit,ratio,ratio_low,ratio_high,forks,verdict,change,change_low,change_high,benchmark,mode,threads,params,file,rank_low,rank_high,runtime,bytes_per_op,size",
                        "fast,100,us/op,1,1,1,2,fastest,,,,x.Game.step,avgt,1,size=4,a.csv,1,1,,,4",
                        "slow,5000,us/op,50,50,50,2,slower,,,,x.Game.step,avgt,1,size=4,a.csv,2,2,,,4");
    }

    @Test
    void aBaselineTakesTheLeadersPlaceInTheRatios() {
        assertThat(ReportFormat.TEXT.render(Analysis.of(two.files(), "slow")))
                .containsPattern("fast +100 +0.0200 +0.0200 to 0.0200")
                .containsPattern("slow +5000 +1.00 +2 ")
                .contains("Pick fast");
    }

    @Test
    void aTieSaysHowLargeTheGapCanBeAndThenWhatWouldSettleIt() {
        assertThat(ReportFormat.TEXT.render(of(row("a", 4, 100, 110, 95), row("b", 4, 115, 110, 112))))
                .containsPattern("a +101 .* 1-2 +tied")
                .containsPattern(
                        "a and b cannot be told apart: the gap is at most \\d+%. About .* minutes? more would probably"
                                + " settle it: java -jar benchmarks.jar .the same options. --continue a.csv --time \\d+m\n$");
        assertThat(ReportFormat.TEXT.render(of(row("a", 4, 100, 150, 70, 130, 80), row("b", 4, 140, 90, 110, 80, 125))))
                .contains("Even 10 more minutes would probably not settle it.");
    }

    @Test
    void aTieInAFileThatCannotShowAGapSaysWhy() {
        String noErrors =
                Fixtures.HEADER + "x.G.step,avgt,1,1,1.0,NaN,us/op,4,a\nx.G.step,avgt,1,1,9.0,NaN,us/op,4,b\n";
        assertThat(ReportFormat.TEXT.render(Analysis.of(List.of(Fixtures.read(noErrors)), null)))
                .contains("the file has no errors to judge the gaps by");
        String calls = Fixtures.HEADER
                + "x.G.step,sample,1,90000,4.0,0.01,us/op,4,a\nx.G.step,sample,1,60000,6.0,0.02,us/op,4,b\n";
        assertThat(ReportFormat.TEXT.render(Analysis.of(List.of(Fixtures.read(calls)), null)))
                .contains("error is over single calls");
    }

    @Test
    void theSavedRowsShowWhatTheTableShows() {
        Analysis analysis = of(row("slow", 4, 300, 330), row("fast", 4, 100, 110, 400, 440));
        assertThat(CsvResultWriter.write(SavedRows.of(analysis), ',').lines())
                .map(line -> line.split(",", -1))
                .map(cells ->
                        cells[4].replaceFirst("\\..*", "") + " " + String.join(" ", Arrays.copyOfRange(cells, 7, 15)))
                .containsExactly(
                        "Score Param: kernel Param: size Ratio Ratio low Ratio high Rank low Rank high Verdict",
                        "209 fast 4 1 1 1 1 1 fastest",
                        "629 slow 4 3 3 3 2 2 slower");
    }

    @Test
    void thePageExplainsItselfButOnlyForOurBenchmarks() {
        String page =
                ReportFormat.HTML.render(Analysis.of(List.of(Fixtures.read(Fixtures.resource("format-1.csv"))), null));
        assertThat(page)
                .contains(
                        "the game 2048",
                        "one operation is one search",
                        "--add-modules=jdk.incubator.vector</code>",
                        Kernels.named("swar").idea());
        assertThat(ReportFormat.HTML.render(two)).doesNotContain("the game 2048");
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
        assertThat(ReportFormat.TEXT.render(analysis).replaceAll(" \\([\\d.]+ to [\\d.]+\\)", ""))
                .contains(
                        "As usually written, flag-textbook is the best of the four ideas: rotate-textbook takes 2.02 times as long, stack-textbook 2.60 and queue-textbook 5.00.",
                        "Written lean, flag and rotate tie for the best of the four ideas. Compared with flag, queue takes 1.25 times as long and stack 1.30.",
                        "The lean rewrite makes flag 2.00 times as fast, rotate 4.00, stack 4.00 and queue 8.00.");
        assertThat(ReportFormat.SVG.render(analysis))
                .containsSubsequence(
                        "that of vector",
                        "as usually written",
                        "5.00\u00d7",
                        "written lean",
                        "1.30\u00d7",
                        "that of its lean version",
                        "8.00\u00d7");
    }

    @Test
    void aFailedKernelIsShownAsFailedAndNeverPicked() {
        Result failed = with(row("mine", 4, 1, 1), RunFact.FAILURE, "it hangs");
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
    void severalFilesShowWinnersChangesAndDifferences() {
        Result before = with(withBytes(steady("a", 4, 100), 0.2), RunFact.KERNEL_HASH, "aa");
        Result after = with(with(withBytes(steady("a", 4, 150), 24), RunFact.KERNEL_HASH, "bb"), RunFact.JDK, "25");
        Analysis analysis = Analysis.of(
                List.of(run("old", before, steady("b", 4, 200)), run("new", with(after, RunFact.PRESET, "quick"))),
                null);
        assertThat(ReportFormat.TEXT.render(analysis))
                .containsPattern("a +\\+50.0% +\\+4\\d.\\d% to \\+5\\d.\\d% +0 to 24 +slower")
                .contains(
                        "Winners",
                        "Only in old: b\n",
                        "Different JDK: '17', then '25'",
                        "Different code for a: aa, then bb");
    }

    @Test
    void onlyTheQuickFileIsMarkedRough() {
        Analysis analysis = Analysis.of(
                List.of(
                        run("run.csv", with(steady("a", 4, 1), RunFact.PRESET, "quick")),
                        run("rerun.csv", steady("a", 4, 1))),
                null);
        assertThat(ReportFormat.TEXT.render(analysis).lines())
                .filteredOn(line -> line.contains("[rough]"))
                .singleElement()
                .asString()
                .startsWith("run.csv");
    }

    /** The machine's speed doubles from round to round, which the two runtimes share. */
    @Test
    void runtimesGetAPickEachAndAChangeByRound() {
        Analysis analysis = of(
                on("old", row("a", 4, 100, 200, 100, 200)), on("old", row("b", 4, 120, 240, 120, 240)),
                on("new", row("a", 4, 100, 200, 100, 200)), on("new", row("b", 4, 90, 180, 90, 180)));
        assertThat(ReportFormat.TEXT.render(analysis))
                .containsSubsequence("runtime=old", "Pick a", "runtime=new", "Pick b", "Change from old to new")
                .containsPattern("b +-25.0% +-25.0% to -25.0% +faster");
        assertThat(ReportFormat.CSV.render(analysis)).contains("fastest,0.75,0.75,0.75,", "a.csv,1,1,new,,4");
    }

    @Test
    void jobsOfOneContestantPointToTheParameterThatNamesThem() {
        Analysis analysis = Analysis.of(List.of(Fixtures.read(Fixtures.STOCK.replace("kernel", "library"))), null);
        assertThat(ReportFormat.TEXT.render(analysis)).contains("add --by library");
    }

    @Test
    void thePageOfASweepOpensWithAGridThatLinksToTheDetails() {
        String page = ReportFormat.HTML.render(
                of(steady("a", 4, 1), steady("b", 4, 2), steady("a", 8, 5), steady("b", 8, 4)));
        assertThat(page).doesNotContain("<script", "http", "src=", "NaN").contains("prefers-color-scheme: dark");
        assertThat(page.split("r=\"2.5\"", -1)).hasSize(4 * 6 + 1);
        assertThat(page.split("<polyline", -1)).hasSize(2 + 1);
        assertThat(page)
                .containsSubsequence(
                        "<h1",
                        "size 4",
                        "size 8",
                        "#job-1\"><b>a<",
                        "2.00\u00d7 over b",
                        "#job-2\"><b>b<",
                        "1.25\u00d7 over a",
                        "Time against size",
                        "id=\"job-1\"",
                        "id=\"job-2\"",
                        "Environment");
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
