package merge2048.results.files;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import merge2048.results.Figure;
import merge2048.results.Job;
import merge2048.results.OwnColumns;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.Score;
import merge2048.results.report.CsvReport;
import merge2048.results.stats.Analysis;

/** Writes our CSV: JMH's columns, then ours, the same in every locale. */
public final class CsvResultWriter {
    private static final List<String> JMH_HEADINGS =
            List.of("Benchmark", "Mode", "Threads", "Samples", "Score", "Score Error (99.9%)", "Unit");

    private final Run run;
    private final SortedSet<String> params = new TreeSet<>(Set.of(Job.KERNEL));
    private final int rowCount;

    private CsvResultWriter(Run run) {
        this.run = run;
        run.results().forEach(result -> params.addAll(result.job().params().keySet()));
        rowCount = run.results().stream()
                .mapToInt(result -> 1 + result.figures().size())
                .sum();
    }

    /** {@code analysis} is of one run. */
    public static String write(Analysis analysis, char separator) {
        CsvResultWriter writer = new CsvResultWriter(analysis.runs().get(0));
        List<List<String>> table = new ArrayList<>(List.of(writer.header()));
        for (SavedRow row : SavedRow.of(analysis)) {
            Result result = row.result();
            Score score = result.score();
            table.add(writer.cells(
                    row,
                    new Figure(
                            "",
                            score.samples(),
                            row.score(),
                            score.error(),
                            score.unit().name())));
            Result withoutForks =
                    new Result(result.job(), result.contestant(), score, List.of(), List.of(), result.conditions());
            result.figures().forEach(figure -> table.add(writer.cells(SavedRow.unranked(withoutForks, ""), figure)));
        }
        return CsvReport.table(table, separator);
    }

    private List<String> header() {
        List<String> header = new ArrayList<>(JMH_HEADINGS);
        params.forEach(param -> header.add("Param: " + param));
        header.addAll(SavedRow.PLACE);
        header.addAll(List.of(OwnColumns.FORMAT, OwnColumns.ROWS));
        header.addAll(
                OwnColumns.write(run.results().get(0), run.history(), true).keySet());
        return header;
    }

    private List<String> cells(SavedRow saved, Figure figure) {
        Job job = saved.result().job().with(Job.KERNEL, saved.result().contestant());
        List<String> row = new ArrayList<>();
        row.add(figure.label().isEmpty() ? job.benchmark() : job.benchmark() + ":" + figure.label());
        row.addAll(List.of(job.mode().toString(), String.valueOf(job.threads()), String.valueOf(figure.samples())));
        row.addAll(List.of(score(figure.score()), score(figure.error()), figure.unit()));
        params.forEach(param -> row.add(job.param(param)));
        row.addAll(saved.place());
        row.addAll(List.of(String.valueOf(Run.FORMAT), String.valueOf(rowCount)));
        row.addAll(OwnColumns.write(saved.result(), run.history(), true).values());
        return row;
    }

    /** JMH's six decimals, and more where those would round a score away. */
    private static String score(double value) {
        if (!Double.isFinite(value)) {
            return "NaN";
        }
        int decimals = Math.max(6, new BigDecimal(OwnColumns.decimal(value)).scale());
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_EVEN)
                .toPlainString();
    }
}
