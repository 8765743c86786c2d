package merge2048.results.format;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import merge2048.results.format.CellTable.Row;

/**
 * Splits the table that JMH prints at the end of a run, and gives it the columns of JMH's CSV.
 *
 * <pre>
 * Benchmark  (size)  Mode  Cnt    Score   Error  Units
 * Sum.loop       10  avgt   25  251.120 ± 2.300  ns/op
 * </pre>
 */
final class TextTableSplitter {
    /** A build tool or a CI server may put something, such as {@code [info]} or a time, in front of each line. */
    private static final Pattern HEADER = Pattern.compile(
            ".{0,200}?Benchmark(\\h++\\(\\S+\\))*+\\h+Mode\\h+(Cnt|Samples)\\h+Score\\h+Error\\h+Units\\h*");

    private static final String MODE = "avgt|thrpt|sample|ss";

    /** A number; or a tiny one, which JMH prints as a sign, a space and a power of ten. */
    private static final String SCORE = "(?<score>(?:[^\\p{Nd}\\h]{1,3} )??\\S++)";

    /** Consoles garble the plus-minus sign in many ways, so any few characters will do. */
    private static final String PLUS_MINUS = "[^\\p{Nd}\\h]{1,4}\\h*+";

    /** The error and the count are missing after too few iterations. */
    private static final String ERROR = "(?:\\h++" + PLUS_MINUS + "(?<error>\\p{Nd}\\S*+))?";

    private static final String COUNT = "(?:(?<count>\\p{Nd}++)\\h++)?";
    private static final Pattern ROW = Pattern.compile("\\h*(?<name>\\S++)(?<params>.{0,2000}?)\\h(?<mode>" + MODE
            + ")\\h++" + COUNT + SCORE + ERROR + "\\h++(?<unit>\\S++)\\h*");

    private static final Pattern SCORE_CELL = Pattern.compile(SCORE + ERROR);
    private static final Pattern LEADING_PLUS_MINUS = Pattern.compile("^" + PLUS_MINUS);
    private static final Pattern MARKDOWN_EMPHASIS = Pattern.compile("[*`]");
    private static final Pattern MODE_WORD = Pattern.compile("\\b(" + MODE + ")\\b");
    private static final Pattern PARAM = Pattern.compile("\\((\\S+)\\)");
    private static final String NO_ROW = "the row is cut off, or not as JMH prints it";

    private TextTableSplitter() {}

    static boolean isHeader(String line) {
        return line.contains("Units") && HEADER.matcher(line).matches();
    }

    /** The first of the lines is the header, and the source stands on it. */
    static CellTable split(List<String> lines, Source source) {
        long top = source.line();
        int margin = lines.get(0).lastIndexOf("Benchmark");
        String prefix = lines.get(0).substring(0, margin);
        String header = lines.get(0).substring(margin);
        List<Integer> paramEnds =
                PARAM.matcher(header).results().map(MatchResult::end).toList();
        int modeEnd = header.lastIndexOf("Mode") + "Mode".length() + (prefix.isBlank() ? margin : 0);
        List<Row> body = new ArrayList<>();
        for (int at = 1; at < lines.size(); at++) {
            source.moveTo(top + at);
            String line = withoutPrefix(lines.get(at), prefix);
            Matcher row = ROW.matcher(line);
            if (row.matches() && isResultOrLabelledScore(row)) {
                body.add(row(cells(row), params(row, line, paramEnds, source), source));
            } else if (MODE_WORD.matcher(line).results().anyMatch(mode -> mode.end() == modeEnd)) {
                throw source.error(NO_ROW);
            } // Anything else is the rest of the log, or a remark that someone put between the rows.
        }
        return table(top, header, body);
    }

    /** A prefix may differ from line to line, as a time does, and the header alone may have one. So only its end counts. */
    private static String withoutPrefix(String line, String prefix) {
        int end = prefix.length() - 1;
        boolean hasPrefix = !prefix.isBlank() && end < line.length() && line.charAt(end) == prefix.charAt(end);
        return hasPrefix ? line.substring(prefix.length()) : line;
    }

    /** A result has a unit such as {@code us/op}, and a profiler's figure a name such as {@code loop:gc.count}. */
    private static boolean isResultOrLabelledScore(Matcher row) {
        return row.group("unit").contains("/") || row.group("name").matches(".+:.+");
    }

    private static Map<Column, String> cells(Matcher row) {
        return Map.of(
                Column.BENCHMARK, row.group("name"),
                Column.MODE, row.group("mode"),
                Column.SAMPLES, requireNonNullElse(row.group("count"), ""),
                Column.SCORE, row.group("score"),
                Column.ERROR, requireNonNullElse(row.group("error"), ""),
                Column.UNIT, row.group("unit"));
    }

    /** The same table after someone has put it into cells, as in Markdown. The error may share the score's cell. */
    static CellTable fromCells(CellTable table, Source source) {
        List<String> headings = table.header().cells();
        List<Integer> paramColumns = IntStream.range(0, headings.size())
                .filter(column -> PARAM.matcher(headings.get(column)).find())
                .boxed()
                .toList();
        List<Row> body = new ArrayList<>();
        for (Row row : table.body()) {
            source.moveTo(row.line());
            UnaryOperator<String> cell = heading -> MARKDOWN_EMPHASIS
                    .matcher(row.verbatim(table.column(heading)))
                    .replaceAll("");
            Matcher score = SCORE_CELL.matcher(cell.apply("Score"));
            if (score.matches() && !cell.apply("Units").isEmpty()) {
                String ownError =
                        LEADING_PLUS_MINUS.matcher(cell.apply("Error")).replaceFirst("");
                Map<Column, String> cells = Map.of(
                        Column.BENCHMARK, cell.apply("Benchmark"),
                        Column.MODE, cell.apply("Mode"),
                        Column.SAMPLES, cell.apply("Cnt"),
                        Column.SCORE, score.group("score"),
                        Column.ERROR, requireNonNullElse(score.group("error"), ownError),
                        Column.UNIT, cell.apply("Units"));
                body.add(row(cells, paramColumns.stream().map(row::verbatim).toList(), source));
            } else if (row.cells().size() > 1) { // a single cell is a remark
                throw source.error(NO_ROW);
            }
        }
        return table(table.header().line(), String.join(" ", headings), body);
    }

    private static CellTable table(long line, String header, List<Row> body) {
        List<String> headings = new ArrayList<>(
                Column.ofJmh().stream().map(column -> column.heading).toList());
        PARAM.matcher(header).results().forEach(param -> headings.add(Column.PARAM_PREFIX + param.group(1)));
        return new CellTable(new Row(line, headings), body, CellTable.Form.PRINTED, true);
    }

    private static Row row(Map<Column, String> printed, List<String> params, Source source) {
        Map<Column, String> cells = new EnumMap<>(printed);
        cells.put(Column.THREADS, "1"); // the table does not tell
        cells.replace(Column.SAMPLES, "", "1");
        boolean powerOfTen = cells.getOrDefault(Column.SCORE, "").contains(" ");
        boolean ofProfiler = cells.getOrDefault(Column.BENCHMARK, "").contains(":");
        if (powerOfTen && !ofProfiler) {
            throw source.error("the score is rounded to a power of ten; run again with another -tu, or -rf json");
        }
        if (powerOfTen) {
            cells.put(Column.SCORE, "0");
        }
        Stream<String> values = params.stream().map(value -> value.strip().equals("N/A") ? "" : value);
        return new Row(
                source.line(), Stream.concat(cells.values().stream(), values).toList());
    }

    /** Values with spaces in them are told apart by where they stand: each ends under the end of its heading. */
    private static List<String> params(Matcher row, String line, List<Integer> ends, Source source) {
        String all = row.group("params").replaceAll("\\h", " ").strip();
        List<String> words = all.isEmpty() ? List.of() : List.of(all.split(" +"));
        if (words.size() == ends.size()) {
            return words;
        }
        List<String> values = new ArrayList<>();
        int start = row.end("name");
        for (int endInHeader : ends) {
            int end = endInHeader + row.start("name");
            if (end <= start || end > row.end("params") || line.charAt(end) != ' ') {
                break;
            }
            values.add(line.substring(start, end));
            start = end;
        }
        if (values.size() != ends.size()
                || !line.substring(start, row.end("params")).isBlank()) {
            throw source.error("the parameters do not line up with their " + ends.size() + " headings");
        }
        return values;
    }
}
