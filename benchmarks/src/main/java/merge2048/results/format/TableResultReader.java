package merge2048.results.format;

import static merge2048.results.format.Source.quote;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.results.Conditions;
import merge2048.results.Figure;
import merge2048.results.Result;
import merge2048.results.Score;
import merge2048.results.format.CellTable.Row;
import merge2048.results.format.ResultCollector.Identity;

/** Turns the cells of a JMH table, with or without our columns, into results. */
final class TableResultReader {
    private static final Pattern PARAM = Pattern.compile("(?is)(?<word>param)\\h*:\\h*(?<name>.+)");

    /** What JMH, scripts and spreadsheets write for an error that is not known. */
    private static final Pattern NO_NUMBER = Pattern.compile("(?i)|-|nan|null|#?n/?a|#num!");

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
        reader.noteAdditions();
        reader.checkHeader();
        reader.body.forEach(reader::readRow);
        reader.checkLength();
    }

    /** A row of sums or averages that someone added in a spreadsheet: it has numbers, but neither a mode nor a unit. */
    private boolean isTotal(Row row) {
        return !(cell(row, Column.SCORE) + cell(row, Column.SAMPLES)).isEmpty()
                && ResultCollector.mode(cell(row, Column.MODE)).isEmpty()
                && !cell(row, Column.UNIT).contains("/")
                && !cell(row, Column.BENCHMARK).contains(".");
    }

    /** Rows of totals, and cells in columns that are neither JMH's nor ours. */
    private void noteAdditions() {
        Set<Integer> known = Stream.of(Column.values())
                .map(column -> indexOf(column.heading))
                .collect(Collectors.toSet());
        List<Integer> unknown = IntStream.range(0, table.header().cells().size())
                .filter(column -> !known.contains(column)
                        && !PARAM.matcher(table.header().cell(column)).matches())
                .boxed()
                .toList();
        for (Row row :
                Stream.concat(Stream.of(table.header()), table.body().stream()).toList()) {
            boolean addedRow = !row.equals(table.header()) && isTotal(row);
            if (addedRow
                    || unknown.stream().anyMatch(column -> !row.cell(column).isEmpty())) {
                source.moveTo(row.line());
                source.noteAddition();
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

    /** This is no error, since a user may well have deleted rows on purpose. */
    private void checkLength() {
        if (!body.isEmpty() && has(Column.FORMAT) && has(Column.ROWS)) {
            long written = count(body.get(0), Column.ROWS);
            if (body.size() < written) {
                source.missResults("the file ends after " + body.size() + " of its " + written
                        + " rows: it is cut off, or rows were deleted");
            }
        }
    }

    private void readRow(Row row) {
        source.moveTo(row.line());
        checkShape(row);
        boolean ours = has(Column.FORMAT);
        OwnCells own =
                new OwnCells(heading -> ours && indexOf(heading) >= 0 ? row.cell(indexOf(heading)) : null, source);
        if (ours) {
            collector.noteOurs((double) count(row, Column.FORMAT), own);
        }
        String[] benchmarkAndLabel = row.name(indexOf(Column.BENCHMARK.heading)).split(":", 2);
        Identity identity = collector.identify(
                benchmarkAndLabel[0], cell(row, Column.MODE), count(row, Column.THREADS), params(row));
        if (benchmarkAndLabel.length > 1) {
            collector.addFigure(identity, figure(benchmarkAndLabel[1], row));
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
    private Figure figure(String label, Row row) {
        long samples = (long) numberOrNaN(row, Column.SAMPLES);
        return new Figure(
                label, samples, numberOrNaN(row, Column.SCORE), numberOrNaN(row, Column.ERROR), cell(row, Column.UNIT));
    }

    /** JMH writes a fixed number of decimals, which leave little of a small score. */
    private void checkDigits(double score) {
        double lastDigit = table.form() == CellTable.Form.PRINTED ? 1e-3 : 1e-6;
        if (score > 0 && score < 10 * lastDigit) {
            throw source.error("the score is rounded to one digit; run again with another -tu, or -rf json");
        }
        if (score > 0 && score < 100 * lastDigit) {
            source.doubt("the score is rounded to two digits, which may move a ratio by several percent");
        }
    }

    /** Spreadsheets drop empty cells and line ends at the end; a cut drops more. The benchmark's other rows tell which. */
    private void checkShape(Row row) {
        int width = table.header().cells().size();
        int found = row.cells().size();
        if (row.cells().stream().skip(width).anyMatch(cell -> !cell.isEmpty())) {
            throw source.error(found + " cells under " + width + " headings: is a decimal comma not quoted?");
        }
        boolean lacksLineEnd = !table.hasLastLineEnd()
                && row.equals(table.body().get(table.body().size() - 1));
        if (found >= width && !lacksLineEnd) {
            return;
        }
        boolean lacksOnlyParams = table.header().cells().stream()
                .skip(found)
                .allMatch(heading -> heading.isEmpty() || PARAM.matcher(heading).matches());
        boolean siblingsHaveMore = body.stream()
                .filter(other -> cell(other, Column.BENCHMARK).equals(cell(row, Column.BENCHMARK)))
                .anyMatch(other -> params(other).size() > params(row).size());
        if (!lacksOnlyParams || siblingsHaveMore || (lacksLineEnd && found < width)) {
            throw source.error(
                    "the row is cut off: it has only " + Math.min(found, width - 1) + " of " + width + " cells");
        }
        String lastCell = row.cell(found - 1);
        if (lacksLineEnd && !has(Column.FORMAT) && !lastCell.isEmpty()) {
            source.doubt("the last line has no end, so its last cell " + quote(lastCell) + " may be cut off");
        }
    }

    private Map<String, String> params(Row row) {
        Map<String, String> params = new HashMap<>();
        for (int column = 0; column < table.header().cells().size(); column++) {
            Matcher heading = PARAM.matcher(table.header().name(column));
            String value = row.name(column);
            if (heading.matches() && !value.isEmpty()) {
                boolean headerInCapitals = heading.group("word").equals("PARAM");
                String name = heading.group("name");
                params.put(headerInCapitals ? name.toLowerCase(Locale.ROOT) : name, value);
            }
        }
        return params;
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
