package merge2048.report;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import merge2048.stats.Ranking;
import merge2048.stats.Ranking.Standing;
import merge2048.stats.Ratio;
import merge2048.stats.Verdict;

/** The geometry of a ranking: a row per contestant, with its ratio, its interval and a dot per fork. */
record RankingChart(String title, int top, int height, int axis, List<Scale.Tick> ticks, List<Row> rows) {
    private static final int LEFT = 130;
    private static final int RIGHT = 590;
    private static final int ROW = 34;
    private static final int HEAD = 52;

    record Row(String name, String kind, int y, int at, int from, int to, List<Dot> dots, String ratio, String score) {}

    record Dot(int x, int offset) {}

    /** {@code top} is where it starts when charts are stacked in one image. */
    static RankingChart of(Ranking ranking, String title, int top) {
        double leader = ranking.standings().get(0).nanos();
        DoubleSummaryStatistics span = new DoubleSummaryStatistics();
        for (Standing standing : ranking.standings()) {
            standing.forks().forEach(fork -> span.accept(fork / leader));
            Ratio ratio = standing.ratio();
            // A very wide interval runs off the axis and does not squeeze everything else.
            span.accept(ratio.hasInterval() ? Math.max(ratio.low(), 0.5) : 1);
            span.accept(ratio.hasInterval() ? Math.min(ratio.high(), 2 * ratio.value()) : ratio.value());
        }
        Scale scale = Scale.over(span.getMin(), span.getMax(), LEFT, RIGHT);
        List<Row> rows = new ArrayList<>();
        for (Standing standing : ranking.standings()) {
            Ratio ratio = standing.ratio();
            List<Dot> dots = new ArrayList<>();
            standing.forks().forEach(fork -> dots.add(new Dot(scale.at(fork / leader), dots.size() % 3 * 6 - 6)));
            rows.add(new Row(
                    shorten(standing.name()),
                    standing.verdict() == Verdict.SLOWER ? "slower" : "winner",
                    HEAD + ROW * rows.size(),
                    scale.at(ratio.value()),
                    scale.at(ratio.hasInterval() ? ratio.low() : ratio.value()),
                    scale.at(ratio.hasInterval() ? ratio.high() : ratio.value()),
                    dots,
                    Words.number(ratio.value()),
                    Words.number(ranking.unit().fromNanos(standing.nanos())) + " "
                            + ranking.unit().name()));
        }
        int axis = HEAD + ROW * rows.size() - ROW / 2;
        return new RankingChart(Words.printable(title), top, axis + 52, axis, scale.ticks("\u00d7"), rows);
    }

    static String shorten(String name) {
        return Words.printable(name).replaceFirst("^(.{14}).{2,}", "$1\u2026");
    }
}
