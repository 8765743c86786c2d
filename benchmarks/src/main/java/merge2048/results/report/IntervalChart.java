package merge2048.results.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import merge2048.results.stats.Ratio;

/** A row for each contestant, with a ratio and its interval. Places across are percentages, so it fits any width. */
final class IntervalChart {
    /** In an image. A page gives it whatever width there is. */
    static final int WIDTH = 760;

    private static final int ROW_HEIGHT = 28;
    private static final int HEIGHT_OF_TICKS = 26;

    /** Dots take these heights in turn, so that close ones do not hide each other. */
    private static final List<Integer> DOT_OFFSETS = List.of(-6, 0, 6);

    /**
     * What a row shows.
     *
     * @param style its classes in the style sheet
     * @param forks a ratio for each fork, where there are any
     * @param detail stands at the far right, if there is room
     */
    record Entry(String label, String style, Ratio ratio, List<Double> forks, String figure, String detail) {}

    /** Its band reaches from {@code low} to {@code high}. */
    record Row(Entry entry, int y, String low, String mean, String high, List<Dot> dots) {}

    record Dot(String x, int offset) {}

    /** A narrow screen shows only the labels that are not {@code minor}. */
    record Tick(String at, String label, boolean minor) {}

    final String title;
    final String legend;
    final List<Row> rows = new ArrayList<>();
    final List<Tick> ticks = new ArrayList<>();
    private final LogAxis axis;

    IntervalChart(String title, String legend, DoubleFunction<String> tickLabel, List<Entry> entries) {
        this.title = title;
        this.legend = legend;
        List<Double> forks =
                entries.stream().flatMap(entry -> entry.forks.stream()).toList();
        axis = LogAxis.over(entries.stream().map(Entry::ratio).toList(), forks);
        for (Entry entry : entries) {
            double value = entry.ratio.value();
            double reach = LogAxis.reach(entry.ratio);
            int y = ROW_HEIGHT * rows.size() + ROW_HEIGHT / 2;
            rows.add(new Row(entry, y, at(value / reach), at(value), at(value * reach), dots(entry.forks)));
        }
        List<Double> values = axis.ticks();
        for (double value : values) {
            boolean minor = values.size() > 4 && (ticks.size() - values.indexOf(1.0)) % 2 != 0;
            ticks.add(new Tick(at(value), tickLabel.apply(value), minor));
        }
    }

    private List<Dot> dots(List<Double> forks) {
        List<Dot> dots = new ArrayList<>();
        forks.forEach(fork -> dots.add(new Dot(at(fork), DOT_OFFSETS.get(dots.size() % DOT_OFFSETS.size()))));
        return dots;
    }

    private String at(double ratio) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * axis.share(ratio));
    }

    int titleSize() {
        return Palette.typeSize(title, WIDTH);
    }

    /** How far down the axis lies. */
    int bottom() {
        return ROW_HEIGHT * rows.size();
    }

    int height() {
        return bottom() + HEIGHT_OF_TICKS;
    }
}
