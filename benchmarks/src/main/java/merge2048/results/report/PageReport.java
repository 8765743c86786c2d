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
import java.util.function.Function;
import merge2048.kernel.JvmNeed;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.privacy.AbsolutePaths;
import merge2048.results.Fact;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;

/** Fills the HTML and SVG templates. Every value is escaped, so names from a file stay text, and no path gets in. */
final class PageReport {
    private static final int WIDTH_OF_AN_IMAGE = 760;

    /** The room above and below a chart in an image, for its title and its legend. */
    private static final int ROOM_FOR_CAPTIONS = 70;

    /** A section as the page's templates read it. */
    private record Part(
            String title,
            String caption,
            List<String> notes,
            List<IntervalChart> intervals,
            List<LineChart> lines,
            List<List<Cell>> head,
            List<List<Cell>> body) {
        static Part of(Section section) {
            List<Section.Column> columns = section.columns(text -> text);
            List<IntervalChart> intervals = only(IntervalChart.class, section.charts());
            List<LineChart> lines = only(LineChart.class, section.charts());
            return new Part(
                    section.title(),
                    section.caption(),
                    section.notes(),
                    intervals,
                    lines,
                    rows(columns, Section.Column::headings),
                    rows(columns, Section.Column::cells));
        }
    }

    private record Cell(String text, boolean number) {}

    /** A chart at its place in an image. */
    private record Placed(int left, int top, Chart chart) {}

    private PageReport() {}

    private static <T> List<T> only(Class<T> kind, List<Chart> charts) {
        return charts.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    private static List<List<Cell>> rows(List<Section.Column> columns, Function<Section.Column, List<String>> texts) {
        List<List<Cell>> rows = new ArrayList<>();
        for (Section.Column column : columns) {
            List<String> cells = texts.apply(column);
            for (int row = 0; row < cells.size(); row++) {
                if (row == rows.size()) {
                    rows.add(new ArrayList<>());
                }
                rows.get(row).add(new Cell(cells.get(row), column.number()));
            }
        }
        return rows;
    }

    static String html(Analysis analysis) {
        Outline outline = new Outline(analysis, List.of());
        List<String> lead = new ArrayList<>(takeNotes(sectionsWithTheVerdict(outline)));
        lead.addAll(outline.advice);
        List<Section> opening = new ArrayList<>(outline.opening);
        opening.addAll(outline.firstSaysAll ? List.of() : outline.winners);
        opening.addAll(outline.runtimes);

        Map<String, Object> page = legend(analysis);
        page.put("verdict", lead.remove(0));
        page.put("lead", lead);
        page.put("warnings", analysis.warnings());
        page.put("opening", opening.stream().map(Part::of).toList());
        page.put("folded", outline.rankings.size() > 1 && !outline.opening.isEmpty());
        page.put("rankings", outline.rankings.stream().map(Part::of).toList());
        page.put(
                "environment",
                EnvironmentSection.of(analysis).stream().map(Part::of).toList());
        return fill("page.html", page);
    }

    /** The sentences of the first of these sections head the page. */
    private static List<Section> sectionsWithTheVerdict(Outline outline) {
        if (outline.firstSaysAll) {
            return outline.opening;
        }
        return outline.winners.isEmpty() ? outline.rankings : outline.winners;
    }

    private static List<String> takeNotes(List<Section> sections) {
        Section first = sections.get(0);
        sections.set(0, first.withNotes(List.of()));
        return first.notes();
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
        List<String> simd = kernels.stream()
                .filter(one -> one.needs().contains(JvmNeed.VECTOR_API))
                .map(MergeKernel::name)
                .toList();
        legend.put("needVectorApi", simd.isEmpty() ? "" : Wording.listed(simd));
        return legend;
    }

    static String svg(Analysis analysis) {
        Outline outline = new Outline(analysis, List.of());
        List<Chart> opening = outline.opening.stream()
                .flatMap(section -> section.charts().stream())
                .toList();
        List<LineChart> lines = only(LineChart.class, opening);
        List<IntervalChart> intervals = new ArrayList<>(only(IntervalChart.class, opening));
        if (lines.isEmpty()) { // the lines of a sweep stand for its rankings
            outline.rankings.forEach(section -> intervals.addAll(only(IntervalChart.class, section.charts())));
        }
        int top = 0;
        List<Placed> stacked = new ArrayList<>();
        for (IntervalChart chart : intervals) {
            stacked.add(new Placed(0, top, chart));
            top += chart.height() + ROOM_FOR_CAPTIONS;
        }
        // Each row has one panel's charts, so that each column has one set of rivals.
        int kinds = (int)
                lines.stream().map(chart -> chart.captions.legend()).distinct().count();
        int columns = Math.max(2, Math.min(kinds, Rivals.values().length));
        List<Placed> grid = new ArrayList<>();
        for (LineChart chart : lines) {
            grid.add(new Placed(grid.size() % columns * LineChart.WIDTH, top, chart));
            boolean endsARow = grid.size() % columns == 0 || grid.size() == lines.size();
            top += endsARow ? chart.height() : 0;
        }
        int width = Math.max(
                intervals.isEmpty() ? 0 : WIDTH_OF_AN_IMAGE, Math.min(columns, lines.size()) * LineChart.WIDTH);
        return fill("image.svg", Map.of("stacked", stacked, "grid", grid, "fullWidth", width, "fullHeight", top));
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
