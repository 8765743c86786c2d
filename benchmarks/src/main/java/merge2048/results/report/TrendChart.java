package merge2048.results.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Standing;

/** The geometry of time against size or depth: a line per contestant, over jobs that differ in nothing else. */
record TrendChart(
        String title, String axis, String unit, List<LogAxis.Tick> across, List<LogAxis.Tick> up, List<Line> lines) {
    private static final int LEFT = 80;
    private static final int RIGHT = 620;
    private static final int TOP = 30;
    private static final int BOTTOM = 330;
    private static final int LABEL = 15;
    private static final int COLOURS = 8;

    record Point(int x, int y) {}

    record Line(String name, int colour, List<Point> points, Point end, Point label) {}

    static List<TrendChart> of(Analysis analysis, JobNames jobNames) {
        List<String> names = analysis.rankings().stream()
                .flatMap(ranking -> ranking.standings().stream().map(Standing::name))
                .distinct()
                .toList();
        List<TrendChart> charts = new ArrayList<>();
        for (String axis : List.of("size", "depth")) {
            Map<String, SortedMap<Integer, Ranking>> series = new LinkedHashMap<>();
            for (Ranking ranking : analysis.rankings()) {
                String value = ranking.job().params().getOrDefault(axis, "");
                if (!ranking.standings().isEmpty()
                        && value.matches(axis.equals("size") ? "[1-9]\\d{0,8}" : "\\d{1,8}")) {
                    series.computeIfAbsent(
                                    jobNames.withSource(
                                            ranking, jobNames.full(ranking.job().without(axis))),
                                    key -> new TreeMap<>())
                            .put(Integer.valueOf(value), ranking);
                }
            }
            series.values().removeIf(rankings -> rankings.size() < 2);
            series.forEach((title, rankings) -> charts.add(of(title, axis, rankings, names)));
        }
        return charts;
    }

    private static TrendChart of(String title, String axis, SortedMap<Integer, Ranking> rankings, List<String> names) {
        DoubleSummaryStatistics nanos = rankings.values().stream()
                .flatMap(ranking -> ranking.standings().stream())
                .mapToDouble(Standing::nanos)
                .summaryStatistics();
        double unit = nanos.getMax() > 1e8 ? 1e6 : nanos.getMax() > 1e5 ? 1e3 : 1;
        LogAxis up = LogAxis.over(nanos.getMin() / unit, nanos.getMax() / unit, BOTTOM, TOP);
        // Time goes with a power of the size, but is exponential in the depth: either way the lines come out straight.
        int first = rankings.firstKey();
        int last = rankings.lastKey();
        IntUnaryOperator across = axis.equals("size")
                ? new LogAxis(first, last, LEFT, RIGHT)::at
                : depth -> LEFT + (int) ((RIGHT - LEFT) * (double) (depth - first) / (last - first));
        Map<String, List<Point>> paths = new LinkedHashMap<>();
        rankings.forEach((value, ranking) -> ranking.standings()
                .forEach(standing -> paths.computeIfAbsent(standing.name(), name -> new ArrayList<>())
                        .add(new Point(across.applyAsInt(value), up.at(standing.nanos() / unit)))));
        return new TrendChart(
                title,
                axis,
                unit == 1 ? "ns" : unit == 1e3 ? "\u00b5s" : "ms",
                rankings.keySet().stream()
                        .map(value -> new LogAxis.Tick(across.applyAsInt(value), value.toString()))
                        .toList(),
                up.ticks(""),
                lines(paths, names));
    }

    /** Each name stands by the end of its line, pushed down where lines end too close together. */
    private static List<Line> lines(Map<String, List<Point>> paths, List<String> names) {
        List<Map.Entry<String, List<Point>>> downward = new ArrayList<>(paths.entrySet());
        downward.sort(Comparator.comparingInt(path -> end(path.getValue()).y));
        Map<Integer, Integer> lowest = new TreeMap<>();
        List<Line> lines = new ArrayList<>();
        for (Map.Entry<String, List<Point>> path : downward) {
            Point end = end(path.getValue());
            int y = lowest.merge(end.x, end.y, (above, wanted) -> Math.max(above + LABEL, wanted));
            String name = path.getKey();
            lines.add(new Line(
                    RankingChart.shorten(name),
                    names.indexOf(name) % COLOURS,
                    path.getValue(),
                    end,
                    new Point(end.x + 22, y)));
        }
        return lines;
    }

    private static Point end(List<Point> points) {
        return points.get(points.size() - 1);
    }
}
