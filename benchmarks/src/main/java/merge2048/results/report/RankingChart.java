package merge2048.results.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.UnaryOperator;
import merge2048.privacy.AbsolutePaths;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;

/**
 * The geometry of a ranking: a row per contestant, with its ratio to a reference, its interval and a dot per fork. The
 * axis is logarithmic, so that a 3% gap and a 50-fold one can share a chart. The templates read its fields.
 */
final class RankingChart {
    private static final int LEFT = 130;
    private static final int RIGHT = 590;
    private static final int ROW = 28;
    private static final int MARGIN = 52;

    record Row(
            String name, boolean slower, int y, int at, int from, int to, List<Dot> dots, String ratio, String score) {}

    record Dot(int x, int offset) {}

    record Tick(int at, String label) {}

    final String title;
    final String reference;
    final List<Row> rows = new ArrayList<>();

    /** The ratios at the ends of the axis. */
    private final double low;

    private final double high;

    /** The whole ranking; then the four ideas on axes of their own, since on the first they crowd together. */
    static List<RankingChart> of(Ranking ranking, JobNames names) {
        List<RankingChart> charts = new ArrayList<>();
        FourIdeas ideas = FourIdeas.in(ranking);
        List<Standing> textbook = ideas.textbook();
        List<Standing> lean = ideas.lean();
        if (!ranking.standings().isEmpty()) {
            charts.add(
                    new RankingChart(names.title(ranking), ranking, ranking.standings(), row -> ranking.reference()));
        }
        if (!textbook.isEmpty()) {
            charts.add(
                    new RankingChart("The four ideas as usually written", ranking, textbook, row -> textbook.get(0)));
        }
        if (!lean.isEmpty()) {
            charts.add(new RankingChart("The four ideas written lean", ranking, lean, row -> lean.get(0)));
        }
        if (ideas.hasBothVersions()) {
            charts.add(new RankingChart("What the lean rewrite is worth", ranking, textbook, ideas::leanVersionOf));
        }
        return charts;
    }

    /** {@code referenceOf} gives the contestant whose time a row's is divided by. */
    private RankingChart(String title, Ranking ranking, List<Standing> shown, UnaryOperator<Standing> referenceOf) {
        this.title = title;
        Standing first = referenceOf.apply(shown.get(0));
        reference = shown.contains(first) ? shorten(first.name()) : "its lean version";
        DoubleSummaryStatistics span = new DoubleSummaryStatistics();
        span.accept(1);
        for (Standing row : shown) {
            ranking.forkRatios(row, referenceOf.apply(row)).forEach(span::accept);
            Ratio ratio = ranking.ratio(row, referenceOf.apply(row));
            // A very wide interval runs off the axis and does not squeeze everything else.
            span.accept(ratio.value() / Math.min(reach(ratio), 2));
            span.accept(ratio.value() * Math.min(reach(ratio), 2));
        }
        double room = Math.pow(Math.max(span.getMax() / span.getMin(), 1.3), 0.04);
        low = span.getMin() / room;
        high = Math.max(span.getMax(), span.getMin() * 1.1) * room;
        shown.forEach(row -> rows.add(row(ranking, row, referenceOf.apply(row), shown)));
    }

    private Row row(Ranking ranking, Standing row, Standing base, List<Standing> shown) {
        Ratio ratio = ranking.ratio(row, base);
        List<Dot> dots = new ArrayList<>();
        ranking.forkRatios(row, base).forEach(fork -> dots.add(new Dot(at(fork), dots.size() % 3 * 6 - 6)));
        return new Row(
                shorten(row.name()),
                ranking.isSlower(row, base) || shown.stream().anyMatch(other -> ranking.isSlower(row, other)),
                MARGIN + ROW * rows.size(),
                at(ratio.value()),
                at(ratio.value() / reach(ratio)),
                at(ratio.value() * reach(ratio)),
                dots,
                Wording.number(ratio.value()),
                Wording.number(ranking.score(row)) + " " + ranking.unit().name());
    }

    /** The factor by which a ratio's interval reaches to either side. */
    private static double reach(Ratio ratio) {
        return ratio.hasInterval() ? Math.exp(ratio.margin()) : 1;
    }

    /** The pixel of a ratio, or of the nearer end if it is off the axis. */
    private int at(double ratio) {
        double share = Math.log(ratio / low) / Math.log(high / low);
        return (int) Math.round(LEFT + Math.max(0, Math.min(1, share)) * (RIGHT - LEFT));
    }

    /** Round values, the fewer per decade the longer the axis. */
    List<Tick> ticks() {

        List<Tick> ticks = new ArrayList<>();
        for (int power = (int) Math.floor(Math.log10(low)); power <= Math.log10(high); power++) {
            for (int step : tenthsOfADecade(high / low)) {
                BigDecimal value = BigDecimal.valueOf(step, 1 - power).stripTrailingZeros();
                if (value.doubleValue() >= low && value.doubleValue() <= high) {
                    ticks.add(new Tick(at(value.doubleValue()), value.toPlainString()));
                }
            }
        }
        return ticks;
    }

    private static List<Integer> tenthsOfADecade(double range) {
        if (range > 2000) {
            return List.of(10);
        }
        if (range > 6) {
            return List.of(10, 20, 50);
        }
        return range > 2
                ? List.of(10, 15, 20, 30, 40, 50, 70)
                : List.of(10, 11, 12, 14, 16, 18, 20, 50, 60, 70, 80, 90);
    }

    /** How far down the axis lies. */
    int axis() {
        return MARGIN + ROW * rows.size() - ROW / 2;
    }

    int height() {
        return axis() + MARGIN;
    }

    private static String shorten(String name) {
        return AbsolutePaths.hideIn(name).replaceFirst("^(.{15}).{2,}", "$1\u2026");
    }
}
