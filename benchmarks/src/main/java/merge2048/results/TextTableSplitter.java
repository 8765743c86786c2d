package merge2048.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import merge2048.results.CellTable.Row;

/**
 * Finds the table that JMH prints at the end of a run, alone or in a console log, and gives it the columns of JMH's CSV.
 *
 * <pre>
 * Benchmark  (size)  Mode  Cnt    Score   Error  Units
 * Sum.loop       10  avgt   25  251.120 ± 2.300  ns/op
 * </pre>
 */
final class TextTableSplitter {
    /** A build tool or a CI server may put something, such as {@code [info]} or a time, in front of each line. */
    private static final Pattern HEADER = Pattern.compile(
            "(.{0,200}?)Benchmark((?:\\h++\\(\\S+\\))*+)\\h+Mode\\h+(Cnt|Samples)\\h+Score\\h+Error\\h+Units\\h*");

    /** The count and the error are missing after too few iterations. Consoles garble the plus-minus sign in many ways. */
    private static final Pattern ROW =
            Pattern.compile("\\h*(?<name>\\S++)(?<params>.{0,2000}?)\\h(?<mode>avgt|thrpt|sample|ss)\\h++"
                    + "(?:(?<count>\\p{Nd}++)\\h++)?(?<score>(?:[^\\p{Nd}\\h]{1,3} )??\\S++)"
                    + "(?:\\h++[^\\p{Nd}\\h]{1,4}\\h*+(?<error>\\p{Nd}\\S*+))?\\h++(?<unit>\\S++)\\h*");

    private static final List<String> HEADINGS =
            List.of("Benchmark", "Mode", "Threads", "Samples", "Score", "Score Error", "Unit");
    private static final Pattern MODE = Pattern.compile("\\b(avgt|thrpt|sample|ss)\\b");
    private static final Pattern PARAM = Pattern.compile("\\((\\S+)\\)");
    private static final Pattern COLOUR = Pattern.compile("\u001b\\[[\\d;]*m");

    private TextTableSplitter() {}

    /** The last such table in the text. */
    static Optional<CellTable> find(String text, ResultCollector collector) {
        List<String> lines = COLOUR.matcher(text).replaceAll("").lines().toList();
        int[] headers = IntStream.range(0, lines.size())
                .filter(at -> lines.get(at).contains("Units")
                        && HEADER.matcher(lines.get(at)).matches())
                .toArray();
        if (headers.length == 0) {
            return Optional.empty();
        }
        int top = headers[headers.length - 1];
        if (headers.length > 1) {
            collector.line = top + 1L;
            collector.doubt("only this table is read, the last of " + headers.length);
        }
        return Optional.of(split(lines, top, collector));
    }

    /** The same table after someone has put it into cells, as in Markdown. Each row is joined up, and read as a line. */
    static CellTable fromCells(CellTable table, ResultCollector collector) {
        List<String> headings = new ArrayList<>(HEADINGS);
        List<Integer> params = new ArrayList<>();
        for (int column = 0; column < table.header().cells().size(); column++) {
            Matcher param = PARAM.matcher(table.header().cell(column));
            if (param.matches()) {
                headings.add("Param: " + param.group(1));
                params.add(column);
            }
        }
        List<Row> body = new ArrayList<>();
        for (Row cells :
                table.body().stream().filter(row -> row.cells().size() > 1).toList()) {
            collector.line = cells.line();
            UnaryOperator<String> cell =
                    heading -> cells.name(table.column(heading)).replaceAll("[*`]", "");
            String start =
                    Stream.of("Benchmark", "Mode", "Cnt", "Score").map(cell).collect(Collectors.joining(" "));
            Matcher row = ROW.matcher(
                    start + " " + cell.apply("Error").replaceFirst("^(?=\\d)", "\u00b1") + " " + cell.apply("Units"));
            if (!row.matches()) {
                throw collector.error("the row is cut off, or not as JMH prints it");
            }
            body.add(new Row(
                    cells.line(), cells(row, params.stream().map(cells::name).toList(), collector)));
        }
        return new CellTable(new Row(table.header().line(), headings), body, false, 3, true);
    }

    private static CellTable split(List<String> lines, int top, ResultCollector collector) {
        int margin = lines.get(top).lastIndexOf("Benchmark");
        List<String> headings = new ArrayList<>(HEADINGS);
        List<Integer> paramEnds = new ArrayList<>();
        PARAM.matcher(lines.get(top).substring(margin)).results().forEach(param -> {
            headings.add("Param: " + param.group(1));
            paramEnds.add(param.end());
        });
        String prefix = lines.get(top).substring(0, margin);
        boolean prefixed = !prefix.isBlank();
        int modeEnd = lines.get(top).lastIndexOf("Mode") + "Mode".length() - (prefixed ? margin : 0);
        List<Row> body = new ArrayList<>();
        for (int at = top + 1; at < lines.size(); at++) {
            collector.line = at + 1L;
            String line = lines.get(at);
            if (prefixed
                    && line.startsWith(prefix.substring(margin - 1), margin - 1)) { // the header alone may have one
                line = line.substring(margin);
            }
            Matcher row = ROW.matcher(line);
            if (row.matches()
                    && (row.group("unit").contains("/") || row.group("name").matches(".+:.+"))) {
                body.add(new Row(at + 1L, cells(row, params(row, line, paramEnds, collector), collector)));
            } else if (MODE.matcher(line).results().anyMatch(mode -> mode.end() == modeEnd)) {
                throw collector.error("the row is cut off, or not as JMH prints it");
            } // Anything else is the rest of the log, or a remark that someone put between the rows.
        }
        return new CellTable(new Row(top + 1L, headings), body, false, 3, true);
    }

    private static List<String> cells(Matcher row, List<String> params, ResultCollector collector) {
        String score = row.group("score");
        if (score.contains(" ")) { // JMH prints a tiny score as a rough power of ten
            if (!row.group("name").contains(":")) {
                throw collector.error(
                        "the score is rounded to a power of ten; run again with another -tu, or -rf json");
            }
            score = "0";
        }
        String count = Objects.requireNonNullElse(row.group("count"), "1");
        String error = Objects.requireNonNullElse(row.group("error"), "");
        // The table does not tell the threads. JMH never groups digits in it, so any mark is the decimal one.
        List<String> cells = new ArrayList<>(List.of(
                row.group("name"),
                row.group("mode"),
                "1",
                count,
                withPoint(score),
                withPoint(error),
                row.group("unit")));
        params.forEach(value -> cells.add(value.strip().equals("N/A") ? "" : value));
        return cells;
    }

    /** The fourth decimal keeps a number such as 1.234 from being read as thousands. */
    private static String withPoint(String number) {
        return NumberParser.plain(number).replace(',', '.').replaceFirst("\\.\\d{3}$", "$0\\0");
    }

    /** Values with spaces in them are told apart by where they stand: each ends under the end of its heading. */
    private static List<String> params(Matcher row, String line, List<Integer> ends, ResultCollector collector) {
        String all = row.group("params").replaceAll("\\h", " ").strip();
        List<String> words = all.isEmpty() ? List.of() : List.of(all.split(" +"));
        if (words.size() == ends.size()) {
            return words;
        }
        List<String> values = new ArrayList<>();
        int start = row.end("name");
        for (int end : ends) {
            int shifted = end + row.start("name");
            if (shifted <= start || shifted > row.end("params") || line.charAt(shifted) != ' ') {
                break;
            }
            values.add(line.substring(start, shifted));
            start = shifted;
        }
        if (values.size() != ends.size()
                || !line.substring(start, row.end("params")).isBlank()) {
            throw collector.error("the parameters do not line up with their " + ends.size() + " headings");
        }
        return values;
    }
}
