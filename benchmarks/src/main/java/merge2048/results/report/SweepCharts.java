package merge2048.results.report;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;

/**
 * The charts of one set of rivals in a sweep over a numeric parameter: one for each value of the other parameters. A cold
 * time gets no point, since it is only an upper limit.
 */
final class SweepCharts {
    /** More lines than this leave no room for their names. */
    private static final int MOST_LINES = 16;

    private final Sweep sweep;
    private final Rivals rivals;
    private final List<String> steps;
    private final List<String> shown;
    private final Optional<String> reference;
    private final LogAxis axis;

    private SweepCharts(Sweep sweep, Rivals rivals) {
        this.sweep = sweep;
        this.rivals = rivals;
        steps = sweep.values(sweep.axis());
        List<Ranking> jobs = rivals.jobsAmong(sweep.rankings());
        List<String> byWins = byWins(jobs);
        shown = byWins.stream().limit(MOST_LINES).toList();
        reference = reference(jobs, byWins);
        // All panels share their axis, so that they can be compared by eye.
        List<Ratio> ofAllPanels = sweep.panels().values().stream()
                .flatMap(panel -> series(panel).stream())
                .flatMap(series -> series.ratiosByStep().values().stream())
                .toList();
        axis = LogAxis.over(ofAllPanels, List.of());
    }

    /** Panel by panel. Empty unless the sweep's axis is numeric. */
    static List<LineChart> of(Sweep sweep, JobNames names, Palette palette) {
        if (!sweep.isNumeric(sweep.axis())) {
            return List.of();
        }
        List<SweepCharts> sets = Rivals.allIn(sweep.rankings()).stream()
                .map(rivals -> new SweepCharts(sweep, rivals))
                .toList();
        return sweep.panels().values().stream()
                .flatMap(panel -> sets.stream().map(set -> set.chart(panel, names, palette)))
                .filter(chart -> !chart.lines.isEmpty())
                .toList();
    }

    private LineChart chart(List<Ranking> panel, JobNames names, Palette palette) {
        String job =
                names.withSource(panel.get(0), names.label(panel.get(0).job().without(sweep.axis())));
        String ratio = "time \u00f7 " + reference.map(palette::label).orElse("the fastest");
        LineChart.Captions captions = rivals == Rivals.ALL
                ? new LineChart.Captions(job, ratio, sweep.axis(), steps)
                : new LineChart.Captions(job + ", " + rivals.version, "the four ideas: " + ratio, sweep.axis(), steps);
        return new LineChart(captions, series(panel), axis, palette);
    }

    /** The contestants, the most successful first. A job counts for one win, which a tie shares. */
    private List<String> byWins(List<Ranking> jobs) {
        Map<String, Double> wins = new LinkedHashMap<>();
        for (Ranking job : jobs) {
            rivals.in(job).forEach(row -> wins.putIfAbsent(row.name(), 0.0));
            List<Standing> leaders = rivals.pick(job).leaders();
            leaders.forEach(row -> wins.merge(row.name(), 1.0 / leaders.size(), Double::sum));
        }
        List<String> names = new ArrayList<>(wins.keySet());
        names.sort(comparing(name -> -wins.getOrDefault(name, 0.0)));
        return names;
    }

    /** The baseline, or else the most successful of those that have a warm time in every job. */
    private Optional<String> reference(List<Ranking> jobs, List<String> byWins) {
        if (rivals == Rivals.ALL && jobs.stream().allMatch(Ranking::hasBaseline)) {
            return Optional.of(jobs.get(0).reference().name());
        }
        return byWins.stream()
                .filter(name -> jobs.stream()
                        .allMatch(job -> job.find(name)
                                .filter(row -> !row.times().isCold())
                                .isPresent()))
                .findFirst();
    }

    private List<LineChart.Series> series(List<Ranking> panel) {
        Map<String, LineChart.Series> byName = new LinkedHashMap<>();
        for (Ranking ranking : panel) {
            List<Standing> rows = rivals.in(ranking);
            int step = steps.indexOf(ranking.job().param(sweep.axis()));
            for (Standing row : rows) {
                if (shown.contains(row.name()) && !row.times().isCold()) {
                    Standing base = reference.flatMap(ranking::find).orElse(rows.get(0));
                    byName.computeIfAbsent(row.name(), name -> new LineChart.Series(name, new TreeMap<>()))
                            .ratiosByStep()
                            .put(step, ranking.ratio(row, base));
                }
            }
        }
        return List.copyOf(byName.values());
    }
}
