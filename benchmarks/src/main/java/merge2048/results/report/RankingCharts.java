package merge2048.results.report;

import java.util.ArrayList;
import java.util.List;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;

/** The charts of one ranking. */
record RankingCharts(Ranking ranking, JobNames names, Palette palette) {
    /** Every contestant's ratio to the leader or the baseline. Empty if all have failed. */
    List<IntervalChart> whole() {
        return ranking.standings().isEmpty()
                ? List.of()
                : List.of(against(ranking.reference(), names.title(ranking), Rivals.ALL));
    }

    /** The four ideas on axes of their own, since on the first they crowd together. */
    List<IntervalChart> fourIdeas() {
        List<IntervalChart> charts = new ArrayList<>();
        FourIdeas ideas = new FourIdeas(ranking);
        String job = names.withSource(ranking, names.brief(ranking.job()));
        String ofJob = job.isEmpty() ? "" : " (" + job + ")";
        for (Rivals four : ideas.versions()) {
            charts.add(against(four.in(ranking).get(0), "The four ideas " + four.version + ofJob, four));
        }
        List<IntervalChart.Entry> gains = ideas.rewrites().stream()
                .map(rewrite -> entry(rewrite.textbook(), rewrite.lean(), false))
                .toList();
        if (!gains.isEmpty()) {
            charts.add(chart("What the lean rewrite is worth" + ofJob, "its lean version", gains));
        }
        return charts;
    }

    private IntervalChart against(Standing reference, String title, Rivals rivals) {
        List<Standing> leaders = rivals.pick(ranking).leaders();
        List<IntervalChart.Entry> entries = rivals.in(ranking).stream()
                .map(row -> entry(row, reference, leaders.contains(row)))
                .toList();
        return chart(title, palette.label(reference.name()), entries);
    }

    private IntervalChart.Entry entry(Standing row, Standing reference, boolean bold) {
        Ratio ratio = ranking.ratio(row, reference);
        String score = Wording.number(ranking.score(row)) + " " + ranking.unit().name();
        return new IntervalChart.Entry(
                palette.label(row.name()),
                palette.style(row.name()) + (bold ? " bold" : ""),
                ratio,
                ranking.forkRatios(row, reference),
                Wording.number(ratio.value()) + "\u00d7",
                row.verdict() == Standing.Verdict.COLD ? "cold" : score);
    }

    private static IntervalChart chart(String title, String reference, List<IntervalChart.Entry> entries) {
        String legend = "time \u00f7 that of " + reference
                + ", log scale \u00b7 line: mean \u00b7 band: 95% interval \u00b7 dots: forks";
        return new IntervalChart(title, legend, LogAxis::times, entries);
    }
}
