package merge2048.results.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;

/** The charts of a sweep over a numeric parameter: for each value of the other parameters, one for each set of rivals. */
record SweepCharts(Sweep sweep, Palette palette) {
    /** More lines than this leave no room for their names. */
    private static final int MOST_LINES = 16;

    /** Empty unless the sweep's axis is numeric. */
    List<LineChart> all() {
        if (!sweep.isNumeric(sweep.axis())) {
            return List.of();
        }
        List<LineChart> charts = new ArrayList<>();
        sweep.panels()
                .forEach((panel, rankings) ->
                        Rivals.allIn(sweep).forEach(rivals -> charts.add(chart(rivals, panel, rankings))));
        return charts;
    }

    private LineChart chart(Rivals rivals, String panel, List<Ranking> rankings) {
        Optional<String> reference = reference(rivals);
        // All panels of one set of rivals share their axis, so that they can be compared by eye.
        List<Ratio> ofAllPanels = sweep.panels().values().stream()
                .flatMap(other -> series(rivals, other, reference).stream())
                .flatMap(series -> series.ratiosByStep().values().stream())
                .toList();
        String who = switch (rivals) {
            case ALL -> "";
            case TEXTBOOK -> "the four ideas as usually written: ";
            case LEAN -> "the four ideas written lean: ";
        };
        String legend = who + "time \u00f7 " + reference.map(Palette::label).orElse("the fastest");
        LineChart.Captions captions = new LineChart.Captions(panel, legend, sweep.axis(), sweep.values(sweep.axis()));
        return new LineChart(
                captions, series(rivals, rankings, reference), LogAxis.over(ofAllPanels, List.of()), palette);
    }

    /** The baseline, or else the most successful of those that have a time in every job. */
    private Optional<String> reference(Rivals rivals) {
        List<Ranking> jobs = rivals.rankingsIn(sweep);
        if (rivals == Rivals.ALL && jobs.stream().allMatch(Ranking::hasBaseline)) {
            return Optional.of(jobs.get(0).reference().name());
        }
        return rivals.byWins(sweep).stream()
                .filter(name -> jobs.stream().allMatch(job -> job.find(name).isPresent()))
                .findFirst();
    }

    private List<LineChart.Series> series(Rivals rivals, List<Ranking> rankings, Optional<String> reference) {
        List<String> shown = rivals.byWins(sweep).stream().limit(MOST_LINES).toList();
        List<String> values = sweep.values(sweep.axis());
        Map<String, LineChart.Series> byName = new LinkedHashMap<>();
        for (Ranking ranking : rankings) {
            List<Standing> rows = rivals.in(ranking);
            int step = values.indexOf(ranking.job().param(sweep.axis()));
            for (Standing row :
                    rows.stream().filter(one -> shown.contains(one.name())).toList()) {
                Standing base = reference.flatMap(ranking::find).orElse(rows.get(0));
                byName.computeIfAbsent(row.name(), name -> new LineChart.Series(name, new TreeMap<>()))
                        .ratiosByStep()
                        .put(step, ranking.ratio(row, base));
            }
        }
        return List.copyOf(byName.values());
    }
}
