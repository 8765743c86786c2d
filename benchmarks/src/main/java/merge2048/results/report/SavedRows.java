package merge2048.results.report;

import java.util.ArrayList;
import java.util.List;
import merge2048.results.CsvResultWriter;
import merge2048.results.Result;
import merge2048.results.SavedRow;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;

/** The rows of a run's result file: each job's fastest first, with the score, ratio and rank that its table shows. */
public final class SavedRows {
    private SavedRows() {}

    public static List<SavedRow> of(Analysis analysis) {
        List<SavedRow> rows = new ArrayList<>();
        for (Ranking ranking : analysis.rankings()) {
            ranking.standings().forEach(standing -> rows.add(of(ranking, standing)));
            ranking.failed().forEach(result -> rows.add(SavedRow.unranked(result, "failed")));
        }
        return rows;
    }

    private static SavedRow of(Ranking ranking, Standing standing) {
        Result result = standing.result();
        Ratio ratio = ranking.ratio(standing, ranking.reference());
        boolean hasInterval = NumberText.hasUsefulInterval(ratio);
        return new SavedRow(
                result.withScore(result.samples(), result.unit().fromNanos(standing.nanos()), result.error()),
                List.of(
                        CsvResultWriter.decimal(ratio.value()),
                        hasInterval ? CsvResultWriter.decimal(ratio.low()) : "",
                        hasInterval ? CsvResultWriter.decimal(ratio.high()) : "",
                        String.valueOf(standing.bestRank()),
                        String.valueOf(standing.worstRank()),
                        standing.verdict().toString()));
    }
}
