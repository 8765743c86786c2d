package merge2048.results.report;

import static merge2048.results.Fixtures.run;
import static merge2048.results.Fixtures.steady;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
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
        return Fixtures.csvRows(ReportFormat.CSV.render(analysis));
    }

    private static double number(Map<String, String> row, String column) {
        return Double.parseDouble(row.get(column));
    }

    @Test
    void whatAllShareIsStatedOnceAndOnlyTheKernelThatMovedIsNamed() {
        assertThat(report(ReportFormat.TEXT, laptop, server)).isEqualTo("""
                Game.step (avgt) size=4

                  A  laptop
                  B  server

                               A              B
                  kernel   us/op   rank   us/op   rank   time   own change   95% interval   verdict
                  a          100      1     120      1   +20%           0%   -15% to +18%   no clear change
                  b          200      2     240      2   +20%           0%   -15% to +18%   no clear change
                  c          400      3     720      3   +80%         +50%   +27% to +77%   slower
                  d          800      4     960      4   +20%           0%   -15% to +18%   no clear change
                  e         1600      5    1920      5   +20%           0%   -15% to +18%   no clear change

                Pick a in both. No two kernels have changed places.
                The kernels together take 20% longer in B. That is the machine, or code that they all share.
                Beyond that, c is slower (+50%).
                """);
    }

    @Test
    void twelveKernelsFitOneScreenWhateverTheFilesAreCalled() {
        double[] twelve =
                DoubleStream.iterate(100, time -> time * 1.5).limit(12).toArray();
        String folder = "/a/very/long/way/down".repeat(8);
        String name = "/the-nightly-run-of-the-thirty-first-of-december-on-the-large-machine.csv";
        String text =
                report(ReportFormat.TEXT, times(folder + "/x" + name, twelve), times(folder + "/y" + name, twelve));
        assertThat(text.lines()).hasSizeLessThanOrEqualTo(28).allMatch(line -> line.length() <= 120);
        assertThat(text).contains("A  x" + name, "B  y" + name).containsOnlyOnce("kernel  ");
    }

    @Test
    void thePickIsAmongTheKernelsThatAllFilesHave() {
        Run some = run("some", steady("c", 4, 400), steady("d", 4, 800));
        assertThat(report(ReportFormat.TEXT, laptop, some))
                .contains("Of the 2 kernels with a score in both, c is the fastest in each.");
        assertThat(report(ReportFormat.TEXT, laptop, server, run("one", steady("c", 4, 400), steady("z", 4, 1))))
                .contains("Only c has a score in all 3. Each side's own fastest: a in A and B; z in C.");
    }

    @Test
    void aColdKernelLeavesNoPickAndNoChange() {
        assertThat(report(
                        ReportFormat.TEXT,
                        times("old", 100, 200),
                        run("new", steady("a", 4, 100), Fixtures.cold("b", 900))))
                .contains("No pick: b had not warmed up in B.", "Cold forks leave that open for b.");
    }

    @Test
    void filesWithoutASharedJobSayWhy() {
        Run sweep = run("sweep", steady("a", 8, 1), steady("a", 16, 2));
        assertThat(report(ReportFormat.TEXT, sweep, laptop))
                .isEqualTo("No job is in both files: size is 8 or 16 in sweep, but 4 in laptop.\n");
        assertThat(report(ReportFormat.TEXT, laptop, server, sweep))
                .endsWith("Only shared jobs are compared, which leaves out 2 jobs of sweep.\n");
    }

    @Test
    void aJobsVerdictDoesNotDependOnTheOtherJobs() {
        List<Map<String, String>> alone =
                csvRows(Analysis.of(List.of(sizes("old", 1, 100), sizes("new", 1, 200)), null));
        Analysis twenty = Analysis.of(List.of(sizes("old", 20, 100), sizes("new", 20, 200)), null);
        assertThat(csvRows(twenty)).containsAll(alone);
        assertThat(ReportFormat.TEXT.render(twenty)).endsWith("From old to new, a is slower in every job.\n");
        assertThat(ReportFormat.SVG.render(twenty))
                .contains("From old to new: size&#x3D;1<", "From old to new: size&#x3D;20<");
    }

    private static Run sizes(String name, int jobs, double time) {
        return run(
                name,
                IntStream.rangeClosed(1, jobs)
                        .mapToObj(size -> steady("a", size, time))
                        .toArray(Result[]::new));
    }

    @Test
    void aThroughputStandsBesideTheTimeThatHasChanged() {
        String row = "x.G.step,thrpt,1,25,%s,%s,4,a\n";
        assertThat(report(
                        ReportFormat.TEXT,
                        Fixtures.read(Fixtures.HEADER + row.formatted("1000.0,10.0", "ops/s")),
                        Fixtures.read(Fixtures.HEADER + row.formatted("4.0,0.04", "ops/ms"))))
                .containsPattern("ops/s +.s/op +rank +ops/s +.s/op +rank +time ")
                .containsPattern("a +1000 +1[0.]+ +1 +4000 +[0.]*250 +1 +-75% .* faster");
    }

    @Test
    void everyFormatHasIt() {
        assertThat(report(ReportFormat.MARKDOWN, laptop, server))
                .containsSubsequence("**A** laptop", "A us/op", "B rank", "own change", "Pick a in both");
        assertThat(report(ReportFormat.HTML, laptop, server))
                .containsSubsequence("<h1>Pick a in both", "own change", "From laptop to server", "Each ranking");
        assertThat(report(ReportFormat.SVG, laptop, server))
                .containsSubsequence("From laptop to server", "class=\"slower bold\"", "+50%");
        Map<String, String> moved =
                csvRows(Analysis.of(List.of(laptop, server), null)).get(7);
        assertThat(moved)
                .containsEntry("kernel", "c")
                .containsEntry("file", "server")
                .containsEntry("change_verdict", "slower");
        assertThat(number(moved, "change")).isCloseTo(1.8, within(1e-4));
        assertThat(number(moved, "own_change")).isCloseTo(1.5, within(1e-4));
        assertThat(number(moved, "own_change_low")).isBetween(1.2, 1.5);
        assertThat(number(moved, "own_change_high")).isBetween(1.5, 1.9);
    }

    @Test
    void aThirdFileIsJudgedAgainstTheFirstAndMayChangeThePick() {
        assertThat(report(ReportFormat.TEXT, laptop, server, times("phone", 300, 200, 400, 800, 1600)))
                .containsPattern("A +B +C\n")
                .containsSubsequence(
                        "The fastest is not the same: a in A and B; b in C.",
                        "a beats b in A but loses in C.",
                        "together take as long in C, and a is slower (+200%).");
    }

    @Test
    void aBaselineTakesThePlaceOfWhatAllShare() {
        assertThat(ReportFormat.TEXT.render(Analysis.of(List.of(laptop, server), "c")))
                .containsPattern("rank +ratio change")
                .containsPattern("a +100 +0.250 +1 +120 +0.167 +1 +-33% ")
                .contains("In B, against c, a is faster (-33%)")
                .doesNotContain("own change", "together");
    }

    @Test
    void tooFewKernelsGetPlainTimesAndTheReportSaysSo() {
        assertThat(report(ReportFormat.TEXT, times("old", 100, 200), times("new", 150, 300)))
                .contains("In B, a is slower (+50.0%) and b is slower (+50.0%). These are plain times")
                .doesNotContain("own change");
    }

    @Test
    void theSetUpIsComparedOnlyBetweenRowsThatAre() {
        Result before = Fixtures.with(Fixtures.withBytes(steady("a", 4, 100), 0.2), Fact.KERNEL_HASH, "aa");
        Result after = Fixtures.with(Fixtures.withBytes(steady("a", 4, 150), 24), Fact.KERNEL_HASH, "bb");
        Run earlier = run(
                "old",
                Fixtures.with(before, Fact.FLAGS, "-Xms128m -Xint"),
                Fixtures.with(steady("b", 4, 200), Fact.FLAGS, "-Xss1m"));
        Run later = run("new", Fixtures.with(Fixtures.with(after, Fact.JDK, "25"), Fact.FLAGS, "-Xms128m"));
        assertThat(report(ReportFormat.TEXT, earlier, later))
                .contains(
                        "  B  new    JDK: 25, where A has 17; without -Xint; other code\n",
                        "In B, the bytes allocated per operation go from 0 to 24 for a.");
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
