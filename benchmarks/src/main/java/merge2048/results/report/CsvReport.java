package merge2048.results.report;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.format.CsvText;
import merge2048.results.format.Decimals;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Change;
import merge2048.results.stats.Comparison;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;

/** A row per contestant, job and file, for a spreadsheet or a data frame. A new column is added before the parameters'. */
final class CsvReport {
    /** The header, up to the columns of the parameters. */
    private static final String FIXED_COLUMNS = "kernel,score,unit,ratio,ratio_low,ratio_high,forks,verdict,"
            + "change,change_low,change_high,benchmark,mode,threads,params,file,rank_low,rank_high,runtime,"
            + "bytes_per_op,own_change,own_change_low,own_change_high,change_verdict";

    private static final List<String> FIXED_HEADINGS = List.of(FIXED_COLUMNS.split(","));

    /** By identity, since two files may hold equal rows. */
    private final IdentityHashMap<Result, Change> changes = new IdentityHashMap<>();

    private final SortedSet<String> paramHeadings = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final List<Map<String, String>> rows = new ArrayList<>();

    private CsvReport(Analysis analysis) {
        // Those of files come after those of runtimes, and so win.
        for (Comparison comparison : analysis.comparisons()) {
            comparison.changes().forEach(change -> changes.put(change.after(), change));
        }
        for (Ranking ranking : analysis.rankings()) {
            ranking.standings().forEach(standing -> rows.add(rankedRow(ranking, standing)));
            ranking.failed()
                    .forEach(result ->
                            rows.add(row(ranking, result, result.forks().size(), "failed")));
        }
    }

    static String render(Analysis analysis) {
        CsvReport report = new CsvReport(analysis);
        Stream<String> header = Stream.concat(FIXED_HEADINGS.stream(), report.paramHeadings.stream());
        return CsvText.of(header.toList(), report.rows, ',');
    }

    private Map<String, String> rankedRow(Ranking ranking, Standing standing) {
        int forks = standing.times().forks();
        Map<String, String> row =
                row(ranking, standing.result(), forks, standing.verdict().toString());
        row.put("score", Decimals.text(ranking.score(standing)));
        row.put("rank_low", String.valueOf(standing.bestRank()));
        row.put("rank_high", String.valueOf(standing.worstRank()));
        putWithInterval(row, "ratio", ranking.ratio(standing, ranking.reference()));
        Change change = changes.get(standing.result());
        if (change != null) {
            row.put("change_verdict", change.verdict().toString());
            putWithInterval(row, "change", change.ratio());
            if (change.own() != null) {
                putWithInterval(row, "own_change", change.own());
            }
        }
        return row;
    }

    private static void putWithInterval(Map<String, String> row, String heading, Ratio ratio) {
        row.put(heading, Decimals.text(ratio.value()));
        if (ratio.hasInterval()) {
            row.put(heading + "_low", Decimals.text(ratio.low()));
            row.put(heading + "_high", Decimals.text(ratio.high()));
        }
    }

    /** The cells that even a contestant without a score has. */
    private Map<String, String> row(Ranking ranking, Result result, int forks, String verdict) {
        Job job = ranking.job();
        Map<String, String> row = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        row.put("kernel", result.contestant());
        row.put("unit", ranking.unit().name());
        row.put("forks", forks == 0 ? "" : String.valueOf(forks));
        row.put("verdict", verdict);
        row.put("benchmark", job.benchmark());
        row.put("mode", job.mode().shortLabel());
        row.put("threads", String.valueOf(job.threads()));
        row.put("params", job.settings());
        row.put("file", ranking.runNames());
        row.put("runtime", job.param(Job.RUNTIME));
        result.bytesPerOperation().ifPresent(bytes -> row.put("bytes_per_op", Decimals.text(bytes)));
        result.job().without(Job.RUNTIME).params().forEach((param, value) -> {
            boolean taken = FIXED_HEADINGS.stream().anyMatch(param::equalsIgnoreCase);
            String heading = taken ? "param_" + param : param;
            paramHeadings.add(heading);
            row.put(heading, value);
        });
        return row;
    }
}
