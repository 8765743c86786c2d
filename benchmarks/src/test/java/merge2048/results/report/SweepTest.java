package merge2048.results.report;

import static merge2048.results.Fixtures.run;
import static merge2048.results.Fixtures.steady;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import merge2048.results.Fixtures;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.format.ResultReader;
import merge2048.results.stats.Analysis;
import org.junit.jupiter.api.Test;

class SweepTest {
    private static Analysis of(List<Result> rows) {
        return Analysis.of(List.of(run("a.csv", rows.toArray(Result[]::new))), null);
    }

    /** flag is the best of the four ideas on uniform boards, and stack on large sparse ones. table stops at size 4. */
    private static Analysis ofOurKernels() {
        List<Result> rows = new ArrayList<>();
        for (String workload : List.of("uniform", "sparse")) {
            for (int size : List.of(16, 4, 8)) {
                double stack = workload.equals("sparse") && size == 16 ? 80 : 130;
                Map<String, Double> times = new TreeMap<>(
                        Map.of("vector", 3.0, "flag", 100.0, "stack", stack, "queue", 140.0, "rotate", 150.0));
                if (size == 4) {
                    times.put("table", 2.0);
                }
                Job job = Fixtures.job(size).with("workload", workload);
                times.forEach((kernel, time) -> rows.add(Fixtures.row(
                        kernel, job, steady(kernel, size, time * size).forks())));
            }
        }
        return of(rows);
    }

    @Test
    void theReportEndsWithOneTableAndSaysWhereTheWinnerChanges() {
        assertThat(ReportFormat.TEXT.render(ofOurKernels()).replaceAll(" +", " "))
                .contains("""
                        Game.step (avgt), over workload and size

                         workload uniform sparse
                         size 4 8 16 4 8 16
                         table *1.00 *1.00
                         vector 1.50 *1.00 *1.00 1.50 *1.00 *1.00
                         flag 50.0 33.3 33.3 50.0 33.3 33.3
                        """)
                .doesNotContain("Winners")
                .endsWith("""
                        vector is the fastest where size is 8 or 16; table wins where size is 4.
                        Written lean, flag is the best of the four ideas in 5 of 6 jobs; stack wins in 1 of 6 jobs.
                        """);
    }

    @Test
    void eachPanelHasALineForEachKernelInItsOwnColour() {
        for (ReportFormat format : List.of(ReportFormat.HTML, ReportFormat.SVG)) {
            String drawn = format.render(ofOurKernels());
            assertThat(drawn)
                    .containsSubsequence(
                            "uniform</text>",
                            "time \u00f7 vector",
                            "uniform, written lean</text>",
                            "time \u00f7 flag",
                            "sparse</text>")
                    .contains("class=\"whisker\"");
            List<String> stylesOfFlag = Pattern.compile("<g class=\"(c\\d)\">\n.*\n<polyline.*\n.*>flag</text>")
                    .matcher(drawn)
                    .results()
                    .map(line -> line.group(1))
                    .toList();
            assertThat(stylesOfFlag).hasSize(4).containsOnly(stylesOfFlag.get(0));
        }
    }

    @Test
    void aTieIsNoWin() {
        Analysis analysis =
                of(List.of(steady("a", 4, 100), steady("b", 4, 200), steady("a", 8, 100), steady("b", 8, 101)));
        assertThat(ReportFormat.TEXT.render(analysis))
                .contains("a is the fastest in 1 of 2 jobs. The lead is tied in 1 of 2 jobs.");
    }

    @Test
    void winsThatTiesBreakUpAreCountedAndNotSpeltOut() {
        List<Result> rows = new ArrayList<>();
        for (String rating : List.of("cells", "score", "empty")) {
            Map<Integer, Double> timesOfBytes = Map.of(5, 200.0, 8, rating.equals("score") ? 100.0 : 50.0, 20, 100.0);
            timesOfBytes.forEach((size, time) -> {
                Job job = Fixtures.job(size).with("rating", rating);
                rows.add(Fixtures.row(
                        "onepass", job, steady("onepass", size, 100).forks()));
                rows.add(Fixtures.row("bytes", job, steady("bytes", size, time).forks()));
            });
        }
        assertThat(ReportFormat.TEXT.render(of(rows)))
                .endsWith(
                        "onepass is the fastest where size is 5; bytes wins in 2 of 9 jobs. The lead is tied in 4 of 9 jobs.\n");
    }

    @Test
    void aColdKernelGetsNoStarAndItsJobNoPick() {
        Analysis analysis =
                of(List.of(steady("a", 4, 100), Fixtures.cold("b", 2800), steady("a", 8, 100), steady("b", 8, 200)));
        assertThat(ReportFormat.TEXT.render(analysis))
                .containsPattern("a +1.00 +\\*1.00\n +b +cold +2.00\n")
                .endsWith("There is no pick in 1 of 2 jobs, since b had not warmed up.\n");
    }

    @Test
    void longNamesAndValuesCanBeToldApartInAChart() {
        List<Result> rows = new ArrayList<>();
        for (int size = 100; size <= 1_000_000; size *= 10) {
            rows.add(steady("parseDocumentWithCache", size, 1));
            rows.add(steady("parseDocumentWithoutCache", size, 2));
        }
        assertThat(ReportFormat.SVG.render(of(rows)))
                .contains("WithCache<", "WithoutCache<", ">10000<", ">1000000<")
                .doesNotContain(">100000<");
    }

    @Test
    void theValuesOfAParameterAreNamedAndNotPicked() {
        String saved = Fixtures.STOCK.replace("20,slow", "40,fast");
        Run bySize = ResultReader.parse("f", saved, "size").run();
        assertThat(ReportFormat.TEXT.render(
                        Analysis.answering(new Analysis.Question(null, "size", false), List.of(bySize))))
                .contains("size=20 is the fastest: the runner-up, size=40, takes 2.00 times as long.")
                .doesNotContain("Pick");
    }
}
