package merge2048.results.report;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import merge2048.results.Privacy;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;

/**
 * The geometry of a ranking: a row per contestant, with its ratio to one of them, its interval and a dot per fork.
 *
 * @param top where it starts when charts are stacked in one image
 */
record RankingChart(
        String title, String reference, int top, int height, int axis, List<LogAxis.Tick> ticks, List<Row> rows) {
    private static final int LEFT = 130;
    private static final int RIGHT = 590;
    private static final int ROW = 28;
    private static final int HEAD = 52;

    record Row(String name, String kind, int y, int at, int from, int to, List<Dot> dots, String ratio, String score) {}

    record Dot(int x, int offset) {}

    /** Which contestants a chart shows, and whose time each one's is divided by. */
    private record View(String title, List<Standing> rows, String reference, UnaryOperator<Standing> referenceOf) {
        static View against(Standing reference, String title, List<Standing> rows) {
            return new View(title, rows, reference.name(), row -> reference);
        }
    }

    /** The whole ranking; then the four ideas on axes of their own, since on the first they crowd together. */
    static List<RankingChart> of(Ranking ranking, String title, int top) {
        List<RankingChart> charts = new ArrayList<>();
        if (ranking.standings().isEmpty()) {
            return charts;
        }
        FourIdeas ideas = FourIdeas.in(ranking);
        List<View> views = new ArrayList<>(List.of(View.against(ranking.reference(), title, ranking.standings())));
        if (!ideas.textbook().isEmpty()) {
            views.add(View.against(ideas.textbook().get(0), "The four ideas as usually written", ideas.textbook()));
        }
        if (!ideas.lean().isEmpty()) {
            views.add(View.against(ideas.lean().get(0), "The four ideas written lean", ideas.lean()));
        }
        if (ideas.hasBothVersions()) {
            views.add(new View(
                    "What the lean rewrite is worth", ideas.textbook(), "its lean version", ideas::leanVersionOf));
        }
        for (View view : views) {
            charts.add(of(
                    ranking,
                    view,
                    top + charts.stream().mapToInt(RankingChart::height).sum()));
        }
        return charts;
    }

    private static RankingChart of(Ranking ranking, View view, int top) {
        List<Standing> shown = view.rows;
        DoubleSummaryStatistics span = new DoubleSummaryStatistics();
        span.accept(1);
        for (Standing standing : shown) {
            Standing reference = view.referenceOf.apply(standing);
            ranking.forkRatios(standing, reference).forEach(span::accept);
            Ratio ratio = ranking.ratio(standing, reference);
            // A very wide interval runs off the axis and does not squeeze everything else.
            span.accept(ratio.hasInterval() ? Math.max(ratio.low(), ratio.value() / 2) : ratio.value());
            span.accept(ratio.hasInterval() ? Math.min(ratio.high(), ratio.value() * 2) : ratio.value());
        }
        LogAxis scale = LogAxis.over(span.getMin(), span.getMax(), LEFT, RIGHT);

        List<Row> rows = new ArrayList<>();
        for (Standing standing : shown) {
            Standing reference = view.referenceOf.apply(standing);
            Ratio ratio = ranking.ratio(standing, reference);
            List<Dot> dots = new ArrayList<>();
            ranking.forkRatios(standing, reference)
                    .forEach(fork -> dots.add(new Dot(scale.at(fork), dots.size() % 3 * 6 - 6)));
            rows.add(new Row(
                    shorten(standing.name()),
                    Stream.concat(shown.stream(), Stream.of(reference))
                                    .anyMatch(other -> ranking.isSlower(standing, other))
                            ? "slower"
                            : "winner",
                    HEAD + ROW * rows.size(),
                    scale.at(ratio.value()),
                    scale.at(ratio.hasInterval() ? ratio.low() : ratio.value()),
                    scale.at(ratio.hasInterval() ? ratio.high() : ratio.value()),
                    dots,
                    NumberText.number(ratio.value()),
                    NumberText.number(ranking.unit().fromNanos(standing.nanos())) + " "
                            + ranking.unit().name()));
        }
        int axis = HEAD + ROW * rows.size() - ROW / 2;
        return new RankingChart(view.title, shorten(view.reference), top, axis + 52, axis, scale.ticks("\u00d7"), rows);
    }

    static String shorten(String name) {
        return Privacy.withoutPaths(name).replaceFirst("^(.{15}).{2,}", "$1\u2026");
    }
}
