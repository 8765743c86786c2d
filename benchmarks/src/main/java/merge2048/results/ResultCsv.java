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
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes our CSV: JMH's columns, then ours, the same in every locale. */
public final class ResultCsv {
    /** The heading of the format version, and its key in JSON. */
    public static final String FORMAT = "Format";

    static final String ROWS = "Rows";
    static final String FORKS = "Fork scores";
    static final String ITERATIONS = "Iteration scores";

    private ResultCsv() {}

    public static String write(ResultFile file, char separator) {
        SortedSet<String> params = new TreeSet<>();
        file.results().forEach(result -> params.addAll(result.params().keySet()));
        List<String> header = new ArrayList<>(
                List.of("Benchmark", "Mode", "Threads", "Samples", "Score", "Score Error (99.9%)", "Unit"));
        params.forEach(param -> header.add("Param: " + param));
        header.addAll(List.of(FORMAT, ROWS, FORKS, ITERATIONS));
        Stream.of(Fact.values()).forEach(fact -> header.add(fact.label()));

        List<List<String>> table = new ArrayList<>(List.of(header));
        for (Result result : file.results()) {
            List<String> row = new ArrayList<>(List.of(result.benchmark(), result.mode()));
            row.addAll(List.of(String.valueOf(result.threads()), String.valueOf(result.samples())));
            row.addAll(List.of(score(result.score()), score(result.error()), result.unit()));
            params.forEach(param -> row.add(result.params().getOrDefault(param, "")));
            row.add(String.valueOf(ResultFile.FORMAT));
            row.add(String.valueOf(file.results().size()));
            row.add("[" + numbers(result.forks().stream().map(Fork::score).toList()) + "]");
            row.add(result.forks().stream()
                    .map(fork -> numbers(fork.iterations()))
                    .collect(Collectors.joining(" / ", "[", "]")));
            for (Fact fact : Fact.values()) {
                String value = file.facts().getOrDefault(fact, "");
                row.add(fact == Fact.FLAGS ? "[" + value + "]" : value); // a spreadsheet takes -Xmx1g for a formula
            }
            table.add(row);
        }
        return table(table, separator);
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

    private static String numbers(List<Double> values) {
        return values.stream().map(ResultCsv::decimal).collect(Collectors.joining(" "));
    }
}
