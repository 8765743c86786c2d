package merge2048.results.report;

import static merge2048.results.Fixtures.run;
import static merge2048.results.Fixtures.steady;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import merge2048.kernel.Kernels;
import merge2048.results.Fixtures;
import merge2048.results.Result;
import merge2048.results.stats.Analysis;
import org.junit.jupiter.api.Test;

class PageReportTest {
    private static Analysis of(Result... rows) {
        return Analysis.of(List.of(run("a.csv", rows)), null);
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
        assertThat(ReportFormat.HTML.render(of(steady("a", 4, 1)))).doesNotContain("the game 2048");
    }

    @Test
    void aPageStandsAloneAndShowsEveryFork() {
        String page = ReportFormat.HTML.render(
                of(steady("a", 4, 1), steady("b", 4, 2), steady("a", 8, 5), steady("b", 8, 4)));
        assertThat(page).doesNotContain("<script", "http", "src=", "NaN").contains("prefers-color-scheme: dark");
        assertThat(page.split("class=\"fork\"", -1)).hasSize(4 * 6 + 1);
    }
}
