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
import java.util.stream.Stream;
import merge2048.kernel.JvmNeed;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.privacy.AbsolutePaths;
import merge2048.results.Fact;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;

/** Fills the HTML and SVG templates. Every value is escaped, so names from a file stay text, and no path gets in. */
final class PageReport {
    /** The room above and below a chart in an image, for its title and its legend. */
    private static final int ROOM_FOR_CAPTIONS = 70;

    /** A narrow screen leaves these out of a table with several sides, so that the times and the change stay in view. */
    private static final Set<String> MINOR_COLUMNS = Set.of("rank", "95% interval");

    /** A section as the page's templates read it. */
    private record Part(Section section, List<List<Cell>> head, List<List<Cell>> body) {
        static Part of(Section section) {
            List<Table.Column> columns = section.table().columns();
            return new Part(section, rows(columns, Table.Column::headings), rows(columns, Table.Column::cells));
        }
    }

    /** {@code style} has its classes in the style sheet. */
    private record Cell(String text, String style) {}

    /** A chart at its place in an image. */
    private record Placed<C>(int left, int top, C chart) {}

    private PageReport() {}

    private static List<List<Cell>> rows(List<Table.Column> columns, Function<Table.Column, List<String>> texts) {
        return Table.transposed(columns.stream()
                .map(column -> styled(texts.apply(column), column))
                .toList());
    }

    private static List<Cell> styled(List<String> texts, Table.Column column) {
        boolean minor = column.headings().stream().skip(1).anyMatch(MINOR_COLUMNS::contains);
        String style = ((column.number() ? "number" : "") + (minor ? " minor" : "")).strip();
        return texts.stream().map(text -> new Cell(text, style)).toList();
    }

    static String html(Analysis analysis) {
        Outline outline = Outline.of(analysis, List.of());
        Map<String, Object> page = legend(analysis);
        page.put("headline", outline.answer().get(0));
        page.put(
                "lead",
                Stream.concat(outline.answer().stream().skip(1), outline.advice().stream())
                        .toList());
        page.put("warnings", analysis.warnings());
        page.put("summary", outline.summary().stream().map(Part::of).toList());
        page.put("details", folded(outline).stream().map(Part::of).toList());
        page.put(
                "environment",
                EnvironmentSection.of(analysis).stream().map(Part::of).toList());
        return fill("page.html", page);
    }

    private static List<Section> folded(Outline outline) {
        return Stream.concat(outline.details().stream(), outline.perFile().stream())
                .toList();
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
        Outline outline = Outline.of(analysis, List.of());
        List<Section> all = Stream.concat(outline.summary().stream(), folded(outline).stream())
                .toList();
        List<LineChart> lines =
                all.stream().flatMap(one -> one.lines().stream()).toList();
        List<Section> drawn = lines.isEmpty() ? all : outline.summary(); // the lines of a sweep stand for its rankings
        List<IntervalChart> intervals =
                drawn.stream().flatMap(one -> one.intervals().stream()).toList();

        int top = 0;
        List<Placed<IntervalChart>> stacked = new ArrayList<>();
        for (IntervalChart chart : intervals) {
            stacked.add(new Placed<>(0, top, chart));
            top += chart.height() + ROOM_FOR_CAPTIONS;
        }
        // Each row has one panel's charts, so that each column has one set of rivals.
        int columns = Math.max(2, Rivals.allIn(analysis.rankings()).size());
        List<Placed<LineChart>> grid = new ArrayList<>();
        for (LineChart chart : lines) {
            grid.add(new Placed<>(grid.size() % columns * LineChart.WIDTH, top, chart));
            boolean endsARow = grid.size() % columns == 0 || grid.size() == lines.size();
            top += endsARow ? chart.height() : 0;
        }
        int width = Math.max(
                intervals.isEmpty() ? 0 : IntervalChart.WIDTH, Math.min(columns, lines.size()) * LineChart.WIDTH);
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
