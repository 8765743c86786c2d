package merge2048.results.report;

import static merge2048.results.Fixtures.run;
import static merge2048.results.Fixtures.steady;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import merge2048.results.Fact;
import merge2048.results.Fixtures;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.stats.Analysis;
import org.junit.jupiter.api.Test;

class SideBySideTest {
    private final Run laptop = times("laptop", 100, 200, 400, 800, 1600);
    /** All take 20% longer, and c another 50%. */
    private final Run server = times("server", 120, 240, 720, 960, 1920);

    /** Of the kernels a, b, c and so on. */
    private static Run times(String name, double... times) {
        return run(
                name,
                IntStream.range(0, times.length)
                        .mapToObj(i -> steady(Character.toString('a' + i), 4, times[i]))
                        .toArray(Result[]::new));
    }

    private static String report(ReportFormat format, Run... runs) {
        return format.render(Analysis.of(List.of(runs), null));
    }

    private static List<Map<String, String>> csvRows(Analysis analysis) {
        List<String[]> lines = ReportFormat.CSV
                .render(analysis)
                .lines()
                .map(line -> line.split(",", -1))
                .toList();
        String[] header = lines.get(0);
        return lines.stream()
                .skip(1)
                .map(cells -> IntStream.range(0, header.length)
                        .boxed()
                        .collect(Collectors.toMap(i -> header[i], i -> cells[i])))
                .toList();
    }

    private static double number(Map<String, String> row, String column) {
        return Double.parseDouble(row.get(column));
    }

    @Test
    void whatAllShareIsStatedOnceAndOnlyTheKernelThatMovedIsNamed() {
        String text = report(ReportFormat.TEXT, laptop, server);
        assertThat(text)
                .containsPattern("^Game.step \\(avgt\\) size=4\n\n +laptop +server\n")
                .containsPattern("\n  b +200 +2 +240 +2 +\\+20.0% +\\+0.0% .* no clear change\n")
                .containsPattern("\n  c +400 +3 +720 +3 +\\+80.0% +\\+50.0% .* slower\n")
                .containsSubsequence(
                        "Pick a in both. No two kernels have changed places.",
                        "The kernels together take 20% longer in server.",
                        "Beyond that, c is slower (+50.0%).",
                        "laptop: Game.step",
                        "server: Game.step")
                .containsOnlyOnce("Pick a");
    }

    @Test
    void everyFormatHasIt() {
        assertThat(report(ReportFormat.MARKDOWN, laptop, server))
                .containsSubsequence(
                        "laptop us/op", "server rank", "own change", "Pick a in both", "### laptop: Game.step");
        assertThat(report(ReportFormat.HTML, laptop, server))
                .containsSubsequence("<h1>Pick a in both", "From laptop to server", "own change", "Each ranking");
        assertThat(report(ReportFormat.SVG, laptop, server)).containsSubsequence("From laptop to server", "+50.0%");
        Map<String, String> moved =
                csvRows(Analysis.of(List.of(laptop, server), null)).get(7);
        assertThat(moved).containsEntry("kernel", "c").containsEntry("file", "server");
        assertThat(number(moved, "change")).isCloseTo(1.8, within(1e-4));
        assertThat(number(moved, "own_change")).isCloseTo(1.5, within(1e-4));
        assertThat(number(moved, "own_change_low")).isBetween(1.2, 1.5);
        assertThat(number(moved, "own_change_high")).isBetween(1.5, 1.9);
    }

    @Test
    void aThirdFileIsJudgedAgainstTheFirstAndMayChangeThePick() {
        assertThat(report(ReportFormat.TEXT, laptop, server, times("phone", 300, 200, 400, 800, 1600)))
                .containsPattern("laptop +server +phone\n")
                .containsSubsequence(
                        "The fastest is not the same: a in laptop; a in server; b in phone.",
                        "a beats b in laptop but loses in phone.",
                        "together take as long in phone, and a is slower (+200.0%).",
                        "Change from laptop to server",
                        "Change from laptop to phone");
    }

    @Test
    void aBaselineTakesThePlaceOfWhatAllShare() {
        assertThat(ReportFormat.TEXT.render(Analysis.of(List.of(laptop, server), "c")))
                .contains("In server, against c, a is faster (-33.3%)")
                .doesNotContain("own change", "together");
    }

    @Test
    void tooFewKernelsGetPlainTimesAndTheReportSaysSo() {
        assertThat(report(ReportFormat.TEXT, times("old", 100, 200), times("new", 150, 300)))
                .contains("In new, a is slower (+50.0%) and b is slower (+50.0%). These are plain times")
                .doesNotContain("own change");
    }

    @Test
    void differencesOfTheSetUpAndRowsOfOneFileAreListed() {
        Result before = Fixtures.with(Fixtures.withBytes(steady("a", 4, 100), 0.2), Fact.KERNEL_HASH, "aa");
        Result after = Fixtures.with(Fixtures.withBytes(steady("a", 4, 150), 24), Fact.KERNEL_HASH, "bb");
        Run later = run("new", Fixtures.with(after, Fact.JDK, "25"));
        assertThat(report(ReportFormat.TEXT, run("old", before, steady("b", 4, 200)), later))
                .containsPattern("a .* \\+50.0% +\\+4\\d.\\d% to \\+5\\d.\\d% +0 to 24 +slower")
                .contains("Only in old: b\n", "Different JDK: '17', then '25'", "Different code for a: aa, then bb");
    }

    /** Kernels that leave a run early have met another machine than those that stay. */
    @Test
    void aRatioIsTheQuotientOfItsTimesAndAChangeThatOfItsRows() {
        Random random = new Random(2048);
        for (int trial = 0; trial < 20; trial++) {
            List<Map<String, String>> rows =
                    csvRows(Analysis.of(List.of(uneven("old", random), uneven("new", random)), null));
            for (int i = 0; i < rows.size(); i++) {
                Map<String, String> row = rows.get(i);
                Map<String, String> leader = rows.get(i / 4 * 4);
                assertThat(number(row, "score") / number(leader, "score") / number(row, "ratio"))
                        .isCloseTo(1, within(1e-4));
                if (i >= 4) {
                    double quotient = number(row, "score") / number(rows.get(i - 4), "score");
                    assertThat(quotient / number(row, "change")).isCloseTo(1, within(1e-4));
                }
            }
        }
    }

    private static Run uneven(String name, Random random) {
        double[] machine = random.doubles(8, 1, 1.6).toArray();
        Result[] rows = new Result[4];
        for (int kernel = 0; kernel < rows.length; kernel++) {
            double time = 100 << (2 * kernel);
            double[] forks = DoubleStream.of(machine)
                    .limit(2 + random.nextInt(7))
                    .map(slowness -> time * slowness * random.nextDouble(0.9, 1.1))
                    .toArray();
            rows[kernel] = Fixtures.row("k" + kernel, 4, forks);
        }
        return run(name, rows);
    }
}
