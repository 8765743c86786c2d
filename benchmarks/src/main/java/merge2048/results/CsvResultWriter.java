package merge2048.results;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Writes our CSV: JMH's columns, then ours, the same in every locale. */
public final class CsvResultWriter {
    private static final List<String> JMH_HEADINGS =
            List.of("Benchmark", "Mode", "Threads", "Samples", "Score", "Score Error (99.9%)", "Unit");

    private CsvResultWriter() {}

    public static String write(List<SavedRow> rows, char separator) {
        List<Result> results = rows.stream().map(SavedRow::result).toList();
        SortedSet<String> params = new TreeSet<>(Set.of(Job.KERNEL));
        results.forEach(result -> params.addAll(result.job().params().keySet()));
        int rowCount =
                results.stream().mapToInt(result -> 1 + result.figures().size()).sum();

        List<String> header = new ArrayList<>(JMH_HEADINGS);
        params.forEach(param -> header.add("Param: " + param));
        header.addAll(SavedRow.PLACING);
        header.addAll(List.of(OwnColumns.FORMAT, OwnColumns.ROWS));
        header.addAll(OwnColumns.write(results.get(0)).keySet());
        List<List<String>> table = new ArrayList<>(List.of(header));
        for (SavedRow row : rows) {
            Result result = row.result();
            Figure primary = new Figure(
                    "",
                    result.samples(),
                    result.score(),
                    result.error(),
                    result.unit().name());
            table.add(cells(row, primary, params, rowCount));
            result.figures()
                    .forEach(figure ->
                            table.add(cells(SavedRow.unranked(withoutForks(result), ""), figure, params, rowCount)));
        }
        return table(table, separator);
    }

    private static List<String> cells(SavedRow saved, Figure figure, SortedSet<String> params, int rowCount) {
        Result result = saved.result();
        Job job = result.job().with(Job.KERNEL, result.contestant());
        List<String> row = new ArrayList<>();
        row.add(figure.label().isEmpty() ? job.benchmark() : job.benchmark() + ":" + figure.label());
        row.addAll(List.of(job.mode().toString(), String.valueOf(job.threads()), String.valueOf(figure.samples())));
        row.addAll(List.of(score(figure.score()), score(figure.error()), figure.unit()));
        params.forEach(param -> row.add(job.param(param)));
        row.addAll(saved.placing());
        row.addAll(List.of(String.valueOf(ResultFile.FORMAT), String.valueOf(rowCount)));
        row.addAll(OwnColumns.write(result).values());
        return row;
    }

    private static Result withoutForks(Result row) {
        return Result.ofForks(row.job(), row.contestant(), row.unit(), List.of(), List.of(), row.facts());
    }

    /** Any table as RFC 4180 text. */
    public static String table(List<List<String>> rows, char separator) {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().fieldSeparator(separator).build(text)) {
            rows.forEach(csv::writeRecord);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** Six significant digits, with no exponent. */
    public static String decimal(double value) {
        return Double.isFinite(value)
                ? new BigDecimal(value, new MathContext(6)).stripTrailingZeros().toPlainString()
                : "NaN";
    }

    /** JMH's six decimals, and more where those would round a score away. */
    private static String score(double value) {
        if (!Double.isFinite(value)) {
            return "NaN";
        }
        int decimals = Math.max(6, new BigDecimal(decimal(value)).scale());
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_EVEN)
                .toPlainString();
    }
}
