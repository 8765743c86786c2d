package merge2048.results.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import merge2048.results.Run;
import merge2048.results.stats.Analysis;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;

/** Writes one run as JMH would, the same in every locale, and with our own columns where the format has room for them. */
public final class ResultWriter {
    private ResultWriter() {}

    /** {@code jmhResults} has JMH's own result for the key of each row that JMH itself timed. */
    public static String write(ResultFormatType format, Analysis analysis, Map<String, RunResult> jmhResults) {
        Run run = analysis.runs().get(0);
        return switch (format) {
            case CSV -> csv(SavedRow.of(analysis), ',');
            case SCSV -> csv(SavedRow.of(analysis), ';');
            case JSON -> JsonResultWriter.write(SavedRow.of(analysis), jmhResults);
            case TEXT -> asJmhDoes(format, jmhResults.values()) + failures(run, "");
            case LATEX -> asJmhDoes(format, jmhResults.values()) + failures(run, "% ");
        };
    }

    static String asJmhDoes(ResultFormatType format, Collection<RunResult> results) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        ResultFormatFactory.getInstance(format, new PrintStream(text, true, UTF_8))
                .writeOut(results);
        return text.toString(UTF_8);
    }

    /** JMH's tables have no place for what is missing from them. So lines below them say it, with the mark of JMH's log. */
    private static String failures(Run run, String commentMark) {
        Stream<String> failures = run.failed().stream()
                .map(row -> row.contestant() + ": " + row.conditions().failure());
        boolean stopped = !run.history().complete() && run.failed().isEmpty();
        Stream<String> lines = stopped ? Stream.of("the run has not finished") : failures;
        return lines.map(line -> commentMark + "<failure> " + line + "\n").collect(joining());
    }

    private static String csv(List<SavedRow> contestants, char separator) {
        SortedSet<String> params = new TreeSet<>();
        contestants.forEach(row -> params.addAll(row.job().params().keySet()));
        List<Map<String, String>> table = contestants.stream()
                .flatMap(SavedRow::withLabelledScores)
                .map(row -> cells(row, params))
                .toList();
        return CsvText.of(table.get(0).keySet(), table, separator);
    }

    private static Map<String, String> cells(SavedRow row, Set<String> params) {
        Map<String, String> cells = new LinkedHashMap<>();
        Column.ofJmh().forEach(column -> cells.put(column.heading, column.cell(row)));
        params.forEach(param -> cells.put(Column.PARAM_PREFIX + param, row.job().param(param)));
        for (Column column : Column.ours()) {
            String cell = column.cell(row);
            boolean inBrackets = column.part == Column.Part.OURS_IN_BRACKETS && !cell.isEmpty();
            cells.put(column.heading, inBrackets ? "[" + cell + "]" : cell);
        }
        return cells;
    }
}
