package merge2048.report;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import merge2048.stats.Ranking;
import merge2048.stats.Ratio;
import merge2048.stats.Standing;

/**
 * The geometry of a ranking: a row per contestant, with its ratio to one of them, its interval and a dot per fork.
 *
 * @param top where it starts when charts are stacked in one image
 */
record RankingChart(
        String title, String reference, int top, int height, int axis, List<LogAxis.Tick> ticks, List<Row> rows) {
    private static final int LEFT = 130;
    private static final int RIGHT = 590;
    private static final int ROW = 34;
    private static final int HEAD = 52;

    record Row(String name, String kind, int y, int at, int from, int to, List<Dot> dots, String ratio, String score) {}

    record Dot(int x, int offset) {}

    /** The whole ranking; then the classic kernels on an axis of their own, since on the first they crowd together. */
    static List<RankingChart> of(Ranking ranking, String title, int top) {
        if (ranking.standings().isEmpty()) {
            return List.of();
        }
        RankingChart whole = of(ranking, ranking.standings(), ranking.reference(), title, top);
        List<Standing> classics = VerdictText.classics(ranking);
        return classics.isEmpty()
                ? List.of(whole)
                : List.of(whole, of(ranking, classics, classics.get(0), "The classic four", top + whole.height));
    }

    private static RankingChart of(Ranking ranking, List<Standing> shown, Standing reference, String title, int top) {
        DoubleSummaryStatistics span = new DoubleSummaryStatistics();
        for (Standing standing : shown) {
            ranking.forkRatios(standing, reference).forEach(span::accept);
            Ratio ratio = ranking.ratio(standing, reference);
            // A very wide interval runs off the axis and does not squeeze everything else.
            span.accept(ratio.hasInterval() ? Math.max(ratio.low(), ratio.value() / 2) : ratio.value());
            span.accept(ratio.hasInterval() ? Math.min(ratio.high(), ratio.value() * 2) : ratio.value());
        }
        LogAxis scale = LogAxis.over(span.getMin(), span.getMax(), LEFT, RIGHT);

        List<Row> rows = new ArrayList<>();
        for (Standing standing : shown) {
            Ratio ratio = ranking.ratio(standing, reference);
            List<Dot> dots = new ArrayList<>();
            ranking.forkRatios(standing, reference)
                    .forEach(fork -> dots.add(new Dot(scale.at(fork), dots.size() % 3 * 6 - 6)));
            rows.add(new Row(
                    shorten(standing.name()),
                    shown.stream().anyMatch(other -> ranking.isSlower(standing, other)) ? "slower" : "winner",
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
        return new RankingChart(
                Table.printable(title), shorten(reference.name()), top, axis + 52, axis, scale.ticks("\u00d7"), rows);
    }

    static String shorten(String name) {
        return Table.printable(name).replaceFirst("^(.{14}).{2,}", "$1\u2026");
    }
}
