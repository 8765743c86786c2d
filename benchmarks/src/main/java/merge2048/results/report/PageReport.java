package merge2048.results.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import merge2048.kernel.JvmNeed;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.privacy.AbsolutePaths;
import merge2048.results.Fact;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;

/** Fills the HTML and SVG templates. Every value is escaped, so names from a file stay text, and no path gets in. */
final class PageReport {
    /** A ranking on the page. */
    private record Detail(Section section, List<RankingChart> charts) {}

    private PageReport() {}

    static String html(Analysis analysis) {
        JobNames names = new JobNames(analysis);
        List<Detail> details = new ArrayList<>();
        for (Ranking ranking : analysis.rankings()) {
            details.add(new Detail(RankingSection.of(ranking, names), RankingChart.of(ranking, names)));
        }
        boolean several = details.size() > 1;
        Section top = several ? SummarySection.of(analysis, names) : details.get(0).section;
        List<String> lead = new ArrayList<>(top.notes());
        lead.addAll(SummarySection.advice(analysis, List.of()));
        List<Section> summaries = new ArrayList<>(ChangeSection.all(analysis, names, false));
        summaries.addAll(several ? List.of(top.withNotes(List.of())) : List.of());
        summaries.addAll(ChangeSection.all(analysis, names, true));

        Map<String, Object> page = legend(analysis);
        page.put("verdict", lead.remove(0));
        page.put("lead", lead);
        page.put("warnings", analysis.warnings());
        page.put("summaries", summaries);
        page.put("several", several);
        page.put("details", details);
        page.put("environment", EnvironmentSection.of(analysis));
        return fill("page.html", page);
    }

    /** What a page explains to someone who has never seen this project: our benchmarks, and our kernels in them. */
    private static Map<String, Object> legend(Analysis analysis) {
        Map<String, Object> legend = new HashMap<>();
        Set<String> builtIn = new HashSet<>();
        for (Ranking ranking : analysis.rankings()) {
            ranking.job().ours().ifPresent(ours -> {
                legend.putAll(Map.of("ours", true, ours.name(), true));
                ranking.standings().stream()
                        .filter(row -> row.result().fact(Fact.KERNEL_HASH).isEmpty())
                        .forEach(row -> builtIn.add(row.name()));
            });
        }
        List<MergeKernel> kernels = Kernels.all().stream()
                .filter(one -> builtIn.contains(one.name()))
                .toList();
        legend.put("kernels", kernels);
        legend.put(
                "needVectorApi",
                kernels.stream()
                        .filter(one -> one.needs().contains(JvmNeed.VECTOR_API))
                        .toList());
        return legend;
    }

    static String svg(Analysis analysis) {
        JobNames names = new JobNames(analysis);
        List<Map<String, Object>> stacked = new ArrayList<>();
        int top = 0;
        for (Ranking ranking : analysis.rankings()) {
            for (RankingChart chart : RankingChart.of(ranking, names)) {
                stacked.add(Map.of("top", top, "chart", chart));
                top += chart.height();
            }
        }
        return fill("image.svg", Map.of("stacked", stacked, "total", top));
    }

    private static String fill(String template, Map<String, Object> values) {
        return Mustache.compiler()
                .emptyStringIsFalse(true)
                .withEscaper(text -> Escapers.HTML.escape(AbsolutePaths.hideIn(text)))
                .withLoader(
                        name -> new InputStreamReader(PageReport.class.getResourceAsStream(name + ".mustache"), UTF_8))
                .loadTemplate(template)
                .execute(values);
    }
}
