package merge2048.results;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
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

    private static final String NO_ROW = "the row is cut off, or not as JMH prints it";
    private static final List<String> HEADINGS =
            List.of("Benchmark", "Mode", "Threads", "Samples", "Score", "Score Error", "Unit");
    private static final Pattern MODE = Pattern.compile("\\b(avgt|thrpt|sample|ss)\\b");
    private static final Pattern PARAM = Pattern.compile("\\((\\S+)\\)");
    private static final Pattern COLOUR = Pattern.compile("\u001b\\[[\\d;]*m");

    private TextTableSplitter() {}

    /** The last such table in the text. */
    static Optional<CellTable> find(String text, ResultCollector collector) {
        List<String> lines = COLOUR.matcher(text).replaceAll("").lines().toList();
        List<Integer> headers = indices(
                lines, line -> line.contains("Units") && HEADER.matcher(line).matches());
        if (headers.size() > 1) {
            collector.line = Collections.max(headers) + 1L;
            collector.doubt("only this table is read, the last of " + headers.size());
        }
        return headers.stream().max(Integer::compare).map(top -> split(lines, top, collector));
    }

    private static List<Integer> indices(List<String> texts, Predicate<String> wanted) {
        IntStream all = IntStream.range(0, texts.size());
        return all.filter(at -> wanted.test(texts.get(at))).boxed().toList();
    }

    /** The same table after someone has put it into cells, as in Markdown. Each row is joined up, and read as a line. */
    static CellTable fromCells(CellTable table, ResultCollector collector) {
        List<String> headings = table.header().cells();
        List<Integer> params = indices(headings, PARAM.asPredicate());
        List<Row> body = new ArrayList<>();
        for (Row cells : table.body()) {
            collector.line = cells.line();
            String line = Stream.of("Benchmark", "Mode", "Cnt", "Score", "Error", "Units")
                    .map(heading -> (heading.equals("Error") ? "\u00b1" : "") + cells.name(table.column(heading)))
                    .collect(Collectors.joining(" "));
            Matcher row = ROW.matcher(line.replaceAll("[*`]|\u00b1(?= \\S+$)", ""));
            if (row.matches()) {
                body.add(cells(row, params.stream().map(cells::name).toList(), collector));
            } else if (cells.cells().size() > 1) { // a single cell is a remark
                throw collector.error(NO_ROW);
            }
        }
        return table(table.header().line(), String.join(" ", headings), body);
    }

    private static CellTable split(List<String> lines, int top, ResultCollector collector) {
        int margin = lines.get(top).lastIndexOf("Benchmark");
        String header = lines.get(top).substring(margin);
        List<Integer> ends =
                PARAM.matcher(header).results().map(MatchResult::end).toList();
        String prefix = lines.get(top).substring(0, margin);
        boolean prefixed = !prefix.isBlank();
        int modeEnd = lines.get(top).lastIndexOf("Mode") + "Mode".length() - (prefixed ? margin : 0);
        List<Row> body = new ArrayList<>();
        for (int at = top + 1; at < lines.size(); at++) {
            collector.line = at + 1L;
            String line = lines.get(at);
            // The header alone may have a prefix.
            if (prefixed && line.startsWith(prefix.substring(margin - 1), margin - 1)) {
                line = line.substring(margin);
            }
            Matcher row = ROW.matcher(line);
            if (row.matches()
                    && (row.group("unit").contains("/") || row.group("name").matches(".+:.+"))) {
                body.add(cells(row, params(row, line, ends, collector), collector));
            } else if (MODE.matcher(line).results().anyMatch(mode -> mode.end() == modeEnd)) {
                throw collector.error(NO_ROW);
            } // Anything else is the rest of the log, or a remark that someone put between the rows.
        }
        return table(top + 1L, header, body);
    }

    private static CellTable table(long line, String header, List<Row> body) {
        List<String> headings = new ArrayList<>(HEADINGS);
        PARAM.matcher(header).results().forEach(param -> headings.add("Param: " + param.group(1)));
        return new CellTable(new Row(line, headings), body, false, 3, true);
    }

    private static Row cells(Matcher row, List<String> params, ResultCollector collector) {
        boolean rough = row.group("score").contains(" "); // JMH prints a tiny score as a power of ten
        if (rough && !row.group("name").contains(":")) {
            throw collector.error("the score is rounded to a power of ten; run again with another -tu, or -rf json");
        }
        String count = requireNonNullElse(row.group("count"), "1");
        String score = rough ? "0" : withPoint(row.group("score"));
        String error = withPoint(requireNonNullElse(row.group("error"), ""));
        String threads = "1"; // the table does not tell
        List<String> cells = new ArrayList<>(
                List.of(row.group("name"), row.group("mode"), threads, count, score, error, row.group("unit")));
        params.forEach(value -> cells.add(value.strip().equals("N/A") ? "" : value));
        return new Row(collector.line, cells);
    }

    /** JMH groups no digits here, so any mark is the decimal one. A fourth decimal keeps 1.234 from being thousands. */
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
