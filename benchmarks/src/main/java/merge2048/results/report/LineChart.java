package merge2048.results.report;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import merge2048.results.stats.Ratio;

/** A line for each contestant over the values of a parameter, which stand at equal steps. Each line has its name at its end. */
final class LineChart {
    static final int WIDTH = 376;
    private static final int LEFT = 48;
    private static final int RIGHT = 246;
    private static final int TOP = 46;
    private static final int BOTTOM = 236;
    private static final int LABEL_HEIGHT = 13;
    private static final int DIGIT_WIDTH = 8;

    /** A contestant's ratio at each value of the parameter. It has none where it was not timed. */
    record Series(String name, SortedMap<Integer, Ratio> ratiosByStep) {}

    /** The words around the lines. */
    record Captions(String title, String legend, String param, List<String> values) {}

    record Point(int x, int y, int yOfLow, int yOfHigh) {}

    record Line(String label, String style, List<Point> points, Point end, int labelY) {}

    record Tick(int at, String label) {}

    final Captions captions;
    final List<Line> lines = new ArrayList<>();
    final List<Tick> steps = new ArrayList<>();
    final List<Tick> ticks = new ArrayList<>();
    private final LogAxis axis;

    LineChart(Captions captions, List<Series> all, LogAxis axis, Palette palette) {
        this.captions = captions;
        this.axis = axis;
        int longest = captions.values.stream().mapToInt(String::length).max().orElseThrow();
        int labelsThatFit = Math.max((RIGHT - LEFT) / (DIGIT_WIDTH * (longest + 1)), 1);
        int labelEvery = 1 + (captions.values.size() - 2) / labelsThatFit;
        for (int step = 0; step < captions.values.size(); step += labelEvery) {
            steps.add(new Tick(x(step), captions.values.get(step)));
        }
        axis.ticks().forEach(value -> ticks.add(new Tick(y(value), LogAxis.times(value))));

        List<Series> fromTheTop =
                all.stream().sorted(comparing(series -> lastPoint(series).y)).toList();
        int[] labelYs = apart(
                fromTheTop.stream().mapToInt(series -> lastPoint(series).y).toArray());
        for (Series series : fromTheTop) {
            List<Point> points = series.ratiosByStep.keySet().stream()
                    .map(step -> point(series, step))
                    .toList();
            lines.add(new Line(
                    palette.label(series.name),
                    palette.style(series.name),
                    points,
                    lastPoint(series),
                    labelYs[lines.size()]));
        }
    }

    /** Moves labels down until none overlaps, and then up again as far as they have run off the chart. */
    private static int[] apart(int[] ys) {
        for (int i = 1; i < ys.length; i++) {
            ys[i] = Math.max(ys[i], ys[i - 1] + LABEL_HEIGHT);
        }
        int lowestFree = BOTTOM + LABEL_HEIGHT;
        for (int i = ys.length - 1; i >= 0; i--) {
            ys[i] = Math.min(ys[i], lowestFree);
            lowestFree = ys[i] - LABEL_HEIGHT;
        }
        return ys;
    }

    private Point lastPoint(Series series) {
        return point(series, series.ratiosByStep.lastKey());
    }

    private Point point(Series series, int step) {
        Ratio ratio = requireNonNull(series.ratiosByStep.get(step));
        double reach = LogAxis.reach(ratio);
        return new Point(x(step), y(ratio.value()), y(ratio.value() / reach), y(ratio.value() * reach));
    }

    private int x(int step) {
        return LEFT + (RIGHT - LEFT) * step / (captions.values.size() - 1);
    }

    private int y(double ratio) {
        return (int) Math.round(BOTTOM - (BOTTOM - TOP) * axis.share(ratio));
    }

    int titleSize() {
        return Palette.typeSize(captions.title, WIDTH - 2 * DIGIT_WIDTH);
    }

    int height() {
        return BOTTOM + 50;
    }
}
