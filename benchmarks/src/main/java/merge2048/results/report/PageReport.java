package merge2048.results.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import merge2048.results.Privacy;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;

/** Fills the HTML and SVG templates. Every value is escaped, so names from a file stay text, and no path gets in. */
final class PageReport {
    /** A ranking on the page. Its {@code closeUps} are the charts that follow the main one. */
    private record Detail(Section section, List<RankingChart> chart, List<RankingChart> closeUps) {}

    private PageReport() {}

    static String html(Analysis analysis) {
        JobNames names = new JobNames(analysis);
        List<Detail> details = details(analysis, names);
        boolean several = details.size() > 1;
        List<String> lead = new ArrayList<>(
                several
                        ? List.of(SummarySection.headline(analysis))
                        : details.get(0).section.notes());
        lead.addAll(VerdictText.warmCodeNote(analysis));
        lead.addAll(VerdictText.howToSettle(analysis, ReportFormat::continuation));
        List<Section> summaries = new ArrayList<>(ChangeSection.all(analysis, names, false));
        SummarySection.of(analysis, names)
                .forEach(winners -> summaries.add(new Section(winners.title(), winners.table(), List.of())));
        summaries.addAll(ChangeSection.all(analysis, names, true));
        return fill(
                "page.html",
                Map.ofEntries(
                        Map.entry("verdict", lead.get(0)),
                        Map.entry("lead", lead.subList(1, lead.size())),
                        Map.entry("several", several),
                        Map.entry("legend", Legend.of(analysis)),
                        Map.entry("warnings", analysis.warnings()),
                        Map.entry("summaries", summaries),
                        Map.entry("trends", TrendChart.of(analysis, names)),
                        Map.entry("details", details),
                        Map.entry("environment", EnvironmentSection.of(analysis))));
    }

    static String svg(Analysis analysis) {
        List<RankingChart> charts = details(analysis, new JobNames(analysis)).stream()
                .flatMap(detail -> Stream.concat(detail.chart.stream(), detail.closeUps.stream()))
                .toList();
        return fill(
                "image.svg",
                Map.of(
                        "charts",
                        charts,
                        "total",
                        charts.stream().mapToInt(RankingChart::height).sum()));
    }

    private static List<Detail> details(Analysis analysis, JobNames names) {
        List<Detail> details = new ArrayList<>();
        int top = 0;
        for (Ranking ranking : analysis.rankings()) {
            Section section = RankingSection.of(ranking, names);
            List<RankingChart> charts = RankingChart.of(ranking, section.title(), top);
            int main = Math.min(charts.size(), 1);
            details.add(new Detail(section, charts.subList(0, main), charts.subList(main, charts.size())));
            top += charts.stream().mapToInt(RankingChart::height).sum();
        }
        return details;
    }

    private static String fill(String template, Map<String, Object> values) {
        return Mustache.compiler()
                .emptyStringIsFalse(true)
                .withEscaper(text -> Escapers.HTML.escape(Privacy.withoutPaths(text)))
                .withLoader(PageReport::open)
                .loadTemplate(template)
                .execute(values);
    }

    private static Reader open(String template) {
        return new InputStreamReader(PageReport.class.getResourceAsStream(template + ".mustache"), UTF_8);
    }
}
