package merge2048.results.files;

import java.util.ArrayList;
import java.util.List;
import merge2048.results.OwnColumns;
import merge2048.results.Result;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;

/**
 * A result as it is saved: with the score and the place that its table shows. Readers pass over the place, and work it
 * out anew from the forks.
 *
 * @param place the cells under {@link #PLACE}, in their order
 */
record SavedRow(Result result, double score, List<String> place) {
    static final List<String> PLACE = List.of("Ratio", "Ratio low", "Ratio high", "Rank low", "Rank high", "Verdict");

    /** Each job's rows, fastest first. */
    static List<SavedRow> of(Analysis analysis) {
        List<SavedRow> rows = new ArrayList<>();
        for (Ranking ranking : analysis.rankings()) {
            ranking.standings().forEach(standing -> rows.add(of(ranking, standing)));
            ranking.failed().forEach(result -> rows.add(unranked(result, "failed")));
        }
        return rows;
    }

    static SavedRow unranked(Result result, String verdict) {
        return new SavedRow(result, result.score().value(), List.of("", "", "", "", "", verdict));
    }

    private static SavedRow of(Ranking ranking, Standing standing) {
        Ratio ratio = ranking.ratio(standing, ranking.reference());
        List<String> place = List.of(
                OwnColumns.decimal(ratio.value()),
                ratio.hasInterval() ? OwnColumns.decimal(ratio.low()) : "",
                ratio.hasInterval() ? OwnColumns.decimal(ratio.high()) : "",
                String.valueOf(standing.bestRank()),
                String.valueOf(standing.worstRank()),
                standing.verdict().toString());
        return new SavedRow(standing.result(), standing.result().unit().fromNanos(standing.nanos()), place);
    }
}
