package merge2048.report;

import static merge2048.results.ResultCsv.decimal;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.ResultCsv;
import merge2048.stats.Analysis;
import merge2048.stats.Ranking;
import merge2048.stats.Ranking.Standing;
import merge2048.stats.Ratio;
import org.jspecify.annotations.Nullable;

/** A row per contestant, job and file. {@code change} is its time divided by its time in the first file. */
final class CsvReport {
    private static final String HEADER = "kernel,score,unit,ratio,ratio_low,ratio_high,forks,verdict,"
            + "change,change_low,change_high,benchmark,mode,threads,params,file";

    private CsvReport() {}

    static String render(Analysis analysis) {
        IdentityHashMap<Result, Ratio> changes = new IdentityHashMap<>(); // two files may hold equal rows
        analysis.changes().forEach(change -> changes.put(change.result(), change.ratio()));
        List<List<String>> rows = new ArrayList<>(List.of(List.of(HEADER.split(",", -1))));
        for (Ranking ranking : analysis.rankings()) {
            Job job = ranking.job();
            for (Standing standing : ranking.standings()) {
                List<String> row = new ArrayList<>(List.of(text(standing.name())));
                row.addAll(List.of(
                        decimal(ranking.unit().fromNanos(standing.nanos())),
                        ranking.unit().name()));
                row.addAll(cells(standing.ratio()));
                row.add(
                        standing.forks().isEmpty()
                                ? ""
                                : String.valueOf(standing.forks().size()));
                row.add(standing.verdict().toString());
                row.addAll(cells(changes.get(standing.result())));
                row.addAll(List.of(text(job.benchmark()), job.mode(), String.valueOf(job.threads())));
                row.addAll(List.of(text(job.settings()), text(ranking.source())));
                rows.add(row);
            }
        }
        return ResultCsv.table(rows, ',');
    }

    private static List<String> cells(@Nullable Ratio ratio) {
        if (ratio == null) {
            return List.of("", "", "");
        }
        return Words.isUseful(ratio)
                ? List.of(decimal(ratio.value()), decimal(ratio.low()), decimal(ratio.high()))
                : List.of(decimal(ratio.value()), "", "");
    }

    /** A leading apostrophe keeps a spreadsheet from running a name as a formula. */
    private static String text(String name) {
        return Words.printable(name).replaceFirst("^(?=\\s*[=+@-])", "'");
    }
}
