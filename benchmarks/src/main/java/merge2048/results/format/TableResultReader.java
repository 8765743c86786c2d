package merge2048.results.format;

import static merge2048.results.format.Source.quote;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.results.Conditions;
import merge2048.results.LabelledScore;
import merge2048.results.Result;
import merge2048.results.Score;
import merge2048.results.format.CellTable.Row;
import merge2048.results.format.ResultCollector.Identity;

/** Turns the cells of a JMH table, with or without our columns, into results. */
final class TableResultReader {

    /** What JMH, scripts and spreadsheets write for an error that is not known. An empty cell counts too. */
    private static final Pattern NO_NUMBER = Pattern.compile("(?i)(-|nan|null|#?n/?a|#num!)?");

    private final ResultCollector collector;
    private final Source source;
    private final CellTable table;
    private final Map<String, Integer> columnsByHeading = new HashMap<>();
    private final List<Row> body;
    private final NumberParser numbers;

    private TableResultReader(CellTable table, ResultCollector collector, Source source) {
        this.collector = collector;
        this.source = source;
        this.table = table;
        body = table.body().stream().filter(row -> !isTotal(row)).toList();
        List<String> scores = body.stream()
                .flatMap(row -> Stream.of(cell(row, Column.SCORE), cell(row, Column.ERROR)))
                .toList();
        numbers = new NumberParser(scores, table.form(), source);
    }

    static void read(CellTable table, ResultCollector collector, Source source) {
        TableResultReader reader = new TableResultReader(table, collector, source);
        reader.noteUsersAdditions();
        reader.checkHeader();
        reader.body.forEach(reader::readRow);
        reader.checkLength();
    }

    /**
     * Whether someone added this row of sums or averages in a spreadsheet. It has numbers, but no mode, no unit such as
     * {@code us/op}, and no benchmark such as {@code Game.step}.
     */
    private boolean isTotal(Row row) {
        return !(cell(row, Column.SCORE) + cell(row, Column.SAMPLES)).isEmpty()
                && ResultCollector.mode(cell(row, Column.MODE)).isEmpty()
                && !cell(row, Column.UNIT).contains("/")
                && !cell(row, Column.BENCHMARK).contains(".");
    }

    /** Finds what a user has added: rows of totals, and cells in columns that are neither JMH's nor ours. */
    private void noteUsersAdditions() {
        Set<Integer> known = Stream.of(Column.values())
                .map(column -> indexOf(column.heading))
                .collect(Collectors.toSet());
        List<Integer> unknown = IntStream.range(0, table.header().cells().size())
                .filter(column -> !known.contains(column)
                        && !CellTable.isParam(table.header().cell(column)))
                .boxed()
                .toList();
        for (Row row :
                Stream.concat(Stream.of(table.header()), table.body().stream()).toList()) {
            boolean addedRow = !row.equals(table.header()) && isTotal(row);
            if (addedRow
                    || unknown.stream().anyMatch(column -> !row.cell(column).isEmpty())) {
                source.moveTo(row.line());
                source.noteUsersAddition();
            }
        }
    }

    private void checkHeader() {
        source.moveTo(table.header().line());
        Set<String> seen = new HashSet<>();
        for (String heading : table.header().cells()) {
            if (!heading.isEmpty() && !seen.add(CellTable.bare(heading))) {
                throw source.error("ambiguous: two columns are called " + quote(heading));
            }
        }
        for (Column needed : List.of(Column.MODE, Column.THREADS, Column.SAMPLES, Column.UNIT)) {
            if (!has(needed)) {
                throw source.error("the column " + needed.heading + " is missing");
            }
        }
    }

    /** Our files say how many rows they have. Fewer are no error, since a user may well have deleted some on purpose. */
    private void checkLength() {
        if (!body.isEmpty() && has(Column.FORMAT) && has(Column.ROWS)) {
            long written = count(body.get(0), Column.ROWS);
            if (body.size() < written) {
                source.noteMissingRows("the file ends after " + body.size() + " of its " + written
                        + " rows: it is cut off, or rows were deleted");
            }
        }
    }

    private void readRow(Row row) {
        source.moveTo(row.line());
        new RowShape(table, source).check(row, () -> rowsOfSameBenchmark(row));
        boolean ours = has(Column.FORMAT);
        OwnCells own =
                new OwnCells(heading -> ours && indexOf(heading) >= 0 ? row.cell(indexOf(heading)) : null, source);
        if (ours) {
            collector.readOwnColumns((double) count(row, Column.FORMAT), own);
        }
        String[] benchmarkAndLabel =
                row.verbatim(indexOf(Column.BENCHMARK.heading)).split(":", 2);
        Identity identity = collector.identify(
                benchmarkAndLabel[0], cell(row, Column.MODE), count(row, Column.THREADS), table.params(row));
        if (benchmarkAndLabel.length > 1) {
            collector.addLabelledScore(identity, labelled(benchmarkAndLabel[1], row));
            return;
        }
        Conditions conditions = ours ? own.conditions() : Conditions.UNKNOWN;
        double value = conditions.failure().isEmpty() ? number(row, Column.SCORE) : numberOrNaN(row, Column.SCORE);
        if (!ours) {
            checkDigits(value);
        }
        double error = NO_NUMBER.matcher(cell(row, Column.ERROR)).matches() ? Double.NaN : number(row, Column.ERROR);
        Score score =
                new Score(count(row, Column.SAMPLES), value, error, collector.unit(cell(row, Column.UNIT), identity));
        collector.add(
                new Result(identity.job(), identity.contestant(), score, own.forks(), List.of(), conditions), own);
    }

    /** A profiler's figure may be anything, and is no reason to refuse the file. */
    private LabelledScore labelled(String label, Row row) {
        long samples = (long) numberOrNaN(row, Column.SAMPLES);
        return new LabelledScore(
                label, samples, numberOrNaN(row, Column.SCORE), numberOrNaN(row, Column.ERROR), cell(row, Column.UNIT));
    }

    /** JMH writes a fixed number of decimals, which leave little of a small score. */
    private void checkDigits(double score) {
        double lastDigit = table.form() == CellTable.Form.PRINTED ? 1e-3 : 1e-6;
        if (score > 0 && score < 10 * lastDigit) {
            throw source.error("the score is rounded to one digit; run again with another -tu, or -rf json");
        }
        if (score > 0 && score < 100 * lastDigit) {
            source.warn("the score is rounded to two digits, which may move a ratio by several percent");
        }
    }

    private List<Row> rowsOfSameBenchmark(Row row) {
        return body.stream()
                .filter(other -> cell(other, Column.BENCHMARK).equals(cell(row, Column.BENCHMARK)))
                .toList();
    }

    private long count(Row row, Column column) {
        return numbers.count(column, cell(row, column));
    }

    private double number(Row row, Column column) {
        return numbers.parse(column, cell(row, column));
    }

    private double numberOrNaN(Row row, Column column) {
        try {
            return number(row, column);
        } catch (BadInputException e) {
            return Double.NaN;
        }
    }

    private boolean has(Column column) {
        return indexOf(column.heading) >= 0;
    }

    private String cell(Row row, Column column) {
        return row.cell(indexOf(column.heading));
    }

    private int indexOf(String heading) {
        return columnsByHeading.computeIfAbsent(heading, table::column);
    }
}
