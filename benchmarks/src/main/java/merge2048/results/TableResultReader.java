package merge2048.results;

import static merge2048.results.ResultCollector.quote;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.results.CellTable.Row;
import merge2048.results.ResultCollector.Identity;

/** Turns the cells of a JMH table, with or without our columns, into results. */
final class TableResultReader {
    private static final Pattern PARAM = Pattern.compile("(?is)\uFFFD*(param)[\\h\uFFFD]*:[\\h\uFFFD]*(.+?)\uFFFD*");

    private final ResultCollector collector;
    private final CellTable table;
    private final Map<String, Integer> columns = new HashMap<>();
    private final List<Row> body;
    private final NumberParser numbers;

    private TableResultReader(CellTable table, ResultCollector collector) {
        this.collector = collector;
        this.table = table;
        body = table.body().stream().filter(row -> !isTotal(row)).toList();
        List<String> scores = body.stream()
                .flatMap(row -> Stream.of(cell(row, "Score"), cell(row, "Score Error")))
                .toList();
        numbers = new NumberParser(collector, scores, table.commaSeparated());
    }

    static void read(CellTable table, ResultCollector collector) {
        TableResultReader reader = new TableResultReader(table, collector);
        reader.checkHeader();
        reader.body.forEach(reader::readRow);
        reader.checkLength();
    }

    /** A row of sums or averages that someone added in a spreadsheet: it has numbers, but neither a mode nor a unit. */
    private boolean isTotal(Row row) {
        return !(cell(row, "Score") + cell(row, "Samples")).isEmpty()
                && ResultCollector.mode(cell(row, "Mode")).isEmpty()
                && !cell(row, "Unit").contains("/")
                && !cell(row, "Benchmark").contains(".");
    }

    private void checkHeader() {
        collector.line = table.header().line();
        Set<String> seen = new HashSet<>();
        for (String heading : table.header().cells()) {
            if (!heading.isEmpty() && !seen.add(CellTable.bare(heading))) {
                throw collector.error("ambiguous: two columns are called " + quote(heading));
            }
        }
        for (String needed : List.of("Mode", "Threads", "Samples", "Unit")) {
            if (!has(needed)) {
                throw collector.error("the column " + needed + " is missing");
            }
        }
    }

    /** Only a warning: a user may well have deleted rows on purpose. */
    private void checkLength() {
        if (!body.isEmpty() && has(OwnColumns.FORMAT) && has(OwnColumns.ROWS)) {
            long written = numbers.count(OwnColumns.ROWS, cell(body.get(0), OwnColumns.ROWS));
            if (body.size() < written) {
                collector.doubt("the file ends after " + body.size() + " of its " + written
                        + " rows: it is cut off, or rows were deleted");
            }
        }
    }

    private void readRow(Row row) {
        collector.line = row.line();
        checkShape(row);
        boolean ours = has(OwnColumns.FORMAT);
        OwnColumns own = new OwnColumns(heading -> has(heading) ? cell(row, heading) : null);
        Conditions conditions = ours
                ? collector.ours((double) numbers.count(OwnColumns.FORMAT, cell(row, OwnColumns.FORMAT)), own)
                : Conditions.UNKNOWN;
        List<String> name = List.of(row.name(table.column("Benchmark")).split(":", 2));
        long threads = numbers.count("Threads", cell(row, "Threads"));
        Identity identity = collector.identify(name.get(0), cell(row, "Mode"), threads, params(row));
        String unit = cell(row, "Unit");
        if (name.size() > 1) {
            // A profiler's figure may be anything, and is no reason to refuse the file.
            long samples = (long) orNaN(row, "Samples");
            collector.addFigure(identity, name.get(1), samples, orNaN(row, "Score"), orNaN(row, "Score Error"), unit);
            return;
        }
        double score =
                conditions.failure().isEmpty() ? numbers.parse("Score", cell(row, "Score")) : orNaN(row, "Score");
        if (!ours) {
            checkDigits(score);
        }
        String error = cell(row, "Score Error");
        double margin =
                error.matches("(?i)|-|nan|null|#?n/?a|#num!") ? Double.NaN : numbers.parse("Score Error", error);
        long samples = numbers.count("Samples", cell(row, "Samples"));
        List<Fork> forks = ours ? own.forks(collector) : List.of();
        collector.add(identity, new Score(samples, score, margin, collector.unit(unit, identity)), forks, conditions);
    }

    private double orNaN(Row row, String column) {
        try {
            return numbers.parse(column, cell(row, column));
        } catch (BadInputException e) {
            return Double.NaN;
        }
    }

    /** JMH writes a fixed number of decimals, which leave little of a small score. */
    private void checkDigits(double score) {
        double lastDigit = Math.pow(10, -table.decimals());
        if (score > 0 && score < 10 * lastDigit) {
            throw collector.error("the score is rounded to one digit; run again with another -tu, or -rf json");
        }
        if (score > 0 && score < 100 * lastDigit) {
            collector.doubt("the score is rounded to two digits, which may move a ratio by several percent");
        }
    }

    /** Spreadsheets drop empty cells and line ends at the end; a cut drops more. The benchmark's other rows tell which. */
    private void checkShape(Row row) {
        int width = table.header().cells().size();
        int found = row.cells().size();
        if (row.cells().stream().skip(width).anyMatch(cell -> !cell.isEmpty())) {
            throw collector.error(found + " cells under " + width + " headings: is a decimal comma not quoted?");
        }
        List<Row> all = table.body();
        boolean open = !table.ended() && row.equals(all.get(all.size() - 1));
        if (found >= width && !open) {
            return;
        }
        String last = row.cell(found - 1);
        boolean lacksOnlyParams = table.header().cells().stream()
                .skip(found)
                .allMatch(heading -> heading.isEmpty() || PARAM.matcher(heading).matches());
        boolean siblingsHaveMore = body.stream()
                .filter(other -> cell(other, "Benchmark").equals(cell(row, "Benchmark")))
                .anyMatch(other -> params(other).size() > params(row).size());
        if (!lacksOnlyParams || siblingsHaveMore || (open && found < width)) {
            throw collector.error(
                    "the row is cut off: it has only " + Math.min(found, width - 1) + " of " + width + " cells");
        }
        if (open && !has(OwnColumns.FORMAT) && !last.isEmpty()) {
            collector.doubt("the last line has no end, so its last cell " + quote(last) + " may be cut off");
        }
    }

    private Map<String, String> params(Row row) {
        Map<String, String> params = new HashMap<>();
        for (int column = 0; column < table.header().cells().size(); column++) {
            Matcher heading = PARAM.matcher(table.header().name(column));
            String value = row.name(column);
            if (heading.matches() && !value.isEmpty()) {
                boolean shouted = heading.group(1).equals("PARAM"); // someone put the whole header in capitals
                params.put(shouted ? heading.group(2).toLowerCase(Locale.ROOT) : heading.group(2), value);
            }
        }
        return params;
    }

    private boolean has(String column) {
        return columns.computeIfAbsent(column, table::column) >= 0;
    }

    private String cell(Row row, String column) {
        return row.cell(columns.computeIfAbsent(column, table::column));
    }
}
