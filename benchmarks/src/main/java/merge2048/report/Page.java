package merge2048.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import merge2048.stats.Analysis;
import merge2048.stats.Ranking;

/** Fills the HTML and SVG templates. Mustache escapes every value, so names from a file stay text. */
final class Page {
    private record Ranked(Section section, RankingChart chart) {}

    private Page() {}

    static String html(Analysis analysis) {
        List<Section> summary = Section.summary(analysis);
        return fill(
                "page.html",
                Map.of(
                        "verdict",
                                summary.isEmpty()
                                        ? Words.verdict(analysis.rankings().get(0))
                                        : "The winner of each job",
                        "summary", summary,
                        "warnings", analysis.warnings(),
                        "changes", Section.changes(analysis),
                        "trends", TrendChart.of(analysis),
                        "rankings", ranked(analysis),
                        "several", !summary.isEmpty(),
                        "environment", Section.environment(analysis)));
    }

    static String svg(Analysis analysis) {
        List<RankingChart> charts = ranked(analysis).stream().map(Ranked::chart).toList();
        return fill(
                "image.svg",
                Map.of(
                        "charts",
                        charts,
                        "total",
                        charts.stream().mapToInt(RankingChart::height).sum()));
    }

    private static List<Ranked> ranked(Analysis analysis) {
        List<Ranked> all = new ArrayList<>();
        int top = 0;
        for (Ranking ranking : analysis.rankings()) {
            Section section = Section.ranking(ranking, analysis);
            RankingChart chart = RankingChart.of(ranking, section.title(), top);
            all.add(new Ranked(section, chart));
            top += chart.height();
        }
        return all;
    }

    private static String fill(String template, Map<String, Object> values) {
        return Mustache.compiler().withLoader(Page::open).loadTemplate(template).execute(values);
    }

    private static Reader open(String template) {
        return new InputStreamReader(Page.class.getResourceAsStream(template + ".mustache"), UTF_8);
    }
}
