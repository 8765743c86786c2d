package merge2048.results;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import merge2048.results.Sheet.Row;

/** Reads JMH's CSV and SCSV, with or without our columns. */
final class CsvResults {
    private static final Pattern PARAM = Pattern.compile("(?is)param\\h*:\\h*(.+)");

    private final Rows rows;
    private final Sheet sheet;
    private final Numbers numbers;
    private final Map<String, Integer> columns = new HashMap<>();

    private CsvResults(String text, Rows rows) {
        this.rows = rows;
        sheet = Sheet.find(text, rows);
        List<String> scores = sheet.body().stream()
                .flatMap(row -> Stream.of(cell(row, "Score"), cell(row, "Score Error")))
                .toList();
        numbers = new Numbers(rows, scores, sheet.separator() == ',');
    }

    static void read(String text, Rows rows) {
        CsvResults reader = new CsvResults(text, rows);
        reader.checkHeader();
        reader.sheet.body().forEach(reader::readRow);
        reader.checkLength();
    }

    private void checkHeader() {
        rows.line = sheet.header().line();
        Set<String> seen = new HashSet<>();
        for (String heading : sheet.header().cells()) {
            if (!heading.isEmpty() && !seen.add(Sheet.bare(heading))) {
                throw rows.error("ambiguous: two columns are called " + Rows.quote(heading));
            }
        }
        for (String needed : List.of("Mode", "Threads", "Samples", "Unit")) {
            if (sheet.column(needed) < 0) {
                throw rows.error("the column " + needed + " is missing");
            }
        }
    }

    /** Only a warning: a user may well have deleted rows on purpose. */
    private void checkLength() {
        int found = sheet.body().size();
        if (found > 0 && has(ResultCsv.FORMAT) && has(ResultCsv.ROWS)) {
            long written = numbers.count(ResultCsv.ROWS, cell(sheet.body().get(0), ResultCsv.ROWS));
            if (found < written) {
                rows.doubt("the file ends after " + found + " of its " + written
                        + " rows: it is cut off, or rows were deleted");
            }
        }
    }

    private void readRow(Row row) {
        rows.line = row.line();
        checkShape(row);
        boolean ours = has(ResultCsv.FORMAT);
        if (ours) {
            rows.format((double) numbers.count(ResultCsv.FORMAT, cell(row, ResultCsv.FORMAT)));
            for (Fact fact : Fact.values()) {
                if (has(fact.label())) {
                    rows.fact(fact, cell(row, fact.label()).replaceFirst("(?s)^\\[(.*)]$", "$1"));
                }
            }
        }
        String benchmark = cell(row, "Benchmark");
        if (benchmark.contains(":")) {
            return; // a profiler's figure or a percentile, which may be anything
        }
        double score = numbers.parse("Score", cell(row, "Score"));
        if (!ours && score > 0 && score < 1e-5) { // JMH writes six decimals
            throw rows.error("the score is rounded to one digit; run again with another -tu, or -rf json");
        }
        if (!ours && score > 0 && score < 1e-4) {
            rows.doubt("the score is rounded to two digits, which may move a ratio by several percent");
        }
        String error = cell(row, "Score Error");
        rows.add(new Result(
                benchmark,
                cell(row, "Mode").toLowerCase(Locale.ROOT),
                (int) numbers.count("Threads", cell(row, "Threads")),
                params(row),
                numbers.count("Samples", cell(row, "Samples")),
                score,
                error.matches("(?i)|-|nan|null|#?n/?a|#num!") ? Double.NaN : numbers.parse("Score Error", error),
                cell(row, "Unit"),
                ours ? forks(row) : List.of()));
    }

    /** Spreadsheets drop empty cells and line ends at the end; a cut drops more. The benchmark's other rows tell. */
    private void checkShape(Row row) {
        int width = sheet.header().cells().size();
        int found = row.cells().size();
        if (row.cells().stream().skip(width).anyMatch(cell -> !cell.isEmpty())) {
            throw rows.error(found + " cells under " + width + " headings: is a decimal comma not quoted?");
        }
        boolean open =
                !sheet.ended() && row.equals(sheet.body().get(sheet.body().size() - 1));
        if (found >= width && !open) {
            return;
        }
        int last = found - 1;
        boolean lacksOnlyParams = sheet.header().cells().stream()
                .skip(found)
                .allMatch(heading -> heading.isEmpty() || PARAM.matcher(heading).matches());
        boolean siblingsHaveMore = sheet.body().stream()
                .filter(other -> cell(other, "Benchmark").equals(cell(row, "Benchmark")))
                .anyMatch(other -> params(other).size() > params(row).size());
        if (!lacksOnlyParams || siblingsHaveMore || (open && found < width)) {
            throw rows.error(
                    "the row is cut off: it has only " + Math.min(found, width - 1) + " of " + width + " cells");
        }
        if (open && !has(ResultCsv.FORMAT) && !row.cell(last).isEmpty()) {
            rows.doubt("the last line has no end, so its last cell " + Rows.quote(row.cell(last)) + " may be cut off");
        }
    }

    private SortedMap<String, String> params(Row row) {
        SortedMap<String, String> params = new TreeMap<>();
        for (int column = 0; column < sheet.header().cells().size(); column++) {
            Matcher heading = PARAM.matcher(sheet.header().cell(column));
            String value = row.cell(column);
            if (heading.matches() && !value.isEmpty()) {
                boolean whole = value.matches("\\p{Nd}+([.,]00?)?"); // 20, as a spreadsheet may write it
                params.put(
                        heading.group(1).toLowerCase(Locale.ROOT),
                        whole ? Numbers.plain(value).replaceFirst("[.,].*", "") : value);
            }
        }
        return params;
    }

    private List<Fork> forks(Row row) {
        List<Double> scores = list(ResultCsv.FORKS, cell(row, ResultCsv.FORKS));
        String[] iterations = cell(row, ResultCsv.ITERATIONS).split("/", -1);
        List<Fork> forks = new ArrayList<>();
        for (int fork = 0; fork < scores.size(); fork++) {
            String own = fork < iterations.length ? iterations[fork] : "";
            forks.add(new Fork(scores.get(fork), list(ResultCsv.ITERATIONS, own)));
        }
        return forks;
    }

    /** Lists stand in brackets, which makes them text to a spreadsheet; so no mark in them sets off thousands. */
    private List<Double> list(String column, String cell) {
        return Stream.of(cell.split("[\\h\\[\\]]+"))
                .filter(number -> !number.isEmpty())
                .map(number -> {
                    String plain = Numbers.plain(number).replace(',', '.');
                    if (!plain.matches("\\d+(\\.\\d+)?")) {
                        throw rows.error(column + " holds " + Rows.quote(number) + ", not a number");
                    }
                    return Double.valueOf(plain);
                })
                .toList();
    }

    private boolean has(String column) {
        return columns.computeIfAbsent(column, sheet::column) >= 0;
    }

    private String cell(Row row, String column) {
        return row.cell(columns.computeIfAbsent(column, sheet::column));
    }
}
