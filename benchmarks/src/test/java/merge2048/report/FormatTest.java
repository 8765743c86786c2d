package merge2048.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static merge2048.results.Fixtures.row;
import static merge2048.results.Fixtures.run;
import static merge2048.results.Fixtures.steady;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import merge2048.results.Result;
import merge2048.stats.Analysis;
import org.junit.jupiter.api.Test;

class FormatTest {
    private static Analysis of(Result... rows) {
        return Analysis.of(List.of(run("a.csv", "17", rows)));
    }

    private final Analysis two = of(row("slow", 4, 5000, 5000), row("fast", 4, 100, 100));

    @Test
    void text() {
        assertThat(Format.TEXT.render(two)).isEqualTo("""
                Game.step (avgt) size=4

                  kernel   us/op   ratio   95% interval   forks   verdict
                  fast       100    1.00                      2   fastest
                  slow      5000    50.0   50.0 to 50.0       2   slower

                Pick fast: the runner-up, slow, takes 50.0 times as long.
                """);
    }

    @Test
    void markdown() {
        assertThat(Format.MARKDOWN.render(two)).startsWith("""
                ### Game.step (avgt) size=4

                | kernel | us/op | ratio | 95% interval | forks | verdict |
                | ------ | ----: | ----: | -----------: | ----: | ------- |
                | fast   |   100 |  1.00 |              |     2 | fastest |
                """);
    }

    @Test
    void csv() {
        assertThat(Format.CSV.render(two).lines().skip(1))
                .containsExactly(
                        "fast,100,us/op,1,1,1,2,fastest,,,,x.Game.step,avgt,1,size=4,a.csv",
                        "slow,5000,us/op,50,50,50,2,slower,,,,x.Game.step,avgt,1,size=4,a.csv");
    }

    @Test
    void aTieEndsWithTheRoundsThatWouldSettleIt() {
        assertThat(Format.TEXT.render(of(row("a", 4, 100, 110, 95), row("b", 4, 115, 100, 112))))
                .containsPattern("a and b cannot be told apart: about (\\d+) rounds \\(-f \\1\\) would settle it.\n$");
    }

    @Test
    void severalFilesShowWinnersChangesAndDifferences() {
        Analysis analysis = Analysis.of(List.of(
                run("old", "17", steady("a", 4, 100), steady("b", 4, 200)), run("new", "25", steady("a", 4, 150))));
        assertThat(Format.TEXT.render(analysis))
                .containsPattern("a +\\+50.0% +\\+4\\d.\\d% to \\+5\\d.\\d% +slower")
                .contains("Winners", "Only in old: b\n", "Different JDK: '17', then '25'");
    }

    @Test
    void thePageIsSelfContainedWithADotPerForkAndATrend() {
        String page =
                Format.HTML.render(of(steady("a", 4, 1), steady("b", 4, 2), steady("a", 8, 5), steady("b", 8, 4)));
        assertThat(page).doesNotContain("<script", "http", "src=", "NaN").contains("prefers-color-scheme: dark");
        assertThat(page.split("r=\"2.5\"", -1)).hasSize(4 * 6 + 1);
        assertThat(page.split("<polyline", -1)).hasSize(2 + 1);
        assertThat(page).containsSubsequence("<h1>", "size&#x3D;4", "Time against size", "Environment");
    }

    @Test
    void namesStayText() throws Exception {
        Analysis analysis = of(steady("=<b>|[x](y)\033\n", 4, 1), steady("b", 4, 2));
        assertThat(Format.HTML.render(analysis)).doesNotContain("<b>").contains("&lt;b&gt;");
        assertThat(Format.MARKDOWN.render(analysis)).contains("| =&lt;b&gt;\\|\\[x\\](y) ");
        assertThat(Format.CSV.render(analysis)).contains("\n'=<b>");
        assertThat(Format.TEXT.render(analysis)).doesNotContain("\033");
        var image = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(Format.SVG.render(analysis).getBytes(UTF_8)));
        assertThat(image.getDocumentElement().getTextContent()).contains("=<b>|[x](y)");
    }
}
