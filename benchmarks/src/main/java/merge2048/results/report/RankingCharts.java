package merge2048.results.report;

import java.util.ArrayList;
import java.util.List;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Standing;

/** The charts of one ranking. */
record RankingCharts(Ranking ranking, Palette palette) {
    /** Every contestant's ratio to the leader or the baseline. Empty if all have failed. */
    List<IntervalChart> whole(String title) {
        return ranking.standings().isEmpty()
                ? List.of()
                : List.of(against(ranking.reference(), title, ranking.standings()));
    }

    /** The four ideas on axes of their own, since on the first they crowd together. */
    List<IntervalChart> fourIdeas() {
        List<IntervalChart> charts = new ArrayList<>();
        FourIdeas ideas = FourIdeas.in(ranking);
        if (!ideas.textbook().isEmpty()) {
            charts.add(against(ideas.textbook().get(0), "The four ideas as usually written", ideas.textbook()));
        }
        if (!ideas.lean().isEmpty()) {
            charts.add(against(ideas.lean().get(0), "The four ideas written lean", ideas.lean()));
        }
        if (ideas.hasBothVersions()) {
            List<IntervalChart.Entry> gains = ideas.textbook().stream()
                    .map(row -> entry(row, ideas.leanVersionOf(row), false))
                    .toList();
            charts.add(chart("What the lean rewrite is worth", "its lean version", gains));
        }
        return charts;
    }

    private IntervalChart against(Standing reference, String title, List<Standing> shown) {
        List<Standing> winners = ranking.winnersAmong(shown);
        List<IntervalChart.Entry> entries = shown.stream()
                .map(row -> entry(row, reference, winners.contains(row)))
                .toList();
        return chart(title, Palette.label(reference.name()), entries);
    }

    private IntervalChart.Entry entry(Standing row, Standing reference, boolean bold) {
        String score = Wording.number(ranking.score(row)) + " " + ranking.unit().name();
        return new IntervalChart.Entry(
                row.name(), bold, ranking.ratio(row, reference), ranking.forkRatios(row, reference), score);
    }

    private IntervalChart chart(String title, String reference, List<IntervalChart.Entry> entries) {
        String legend = "time \u00f7 that of " + reference
                + ", log scale \u00b7 line: mean \u00b7 band: 95% interval \u00b7 dots: forks";
        return new IntervalChart(title, legend, IntervalChart.Scale.TIMES, entries, palette);
    }
}
