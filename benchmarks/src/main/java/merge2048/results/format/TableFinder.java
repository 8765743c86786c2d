package merge2048.results.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds every table of results in a text, such as a console log, and looks at what stands outside them. */
final class TableFinder {
    private static final Pattern COLOUR = Pattern.compile("\u001b\\[[\\d;]*m");
    private static final Pattern MODE = Pattern.compile("(?i)\\b(avgt|thrpt|sample|ss)\\b");
    private static final Pattern UNIT = Pattern.compile("(?i)\\w/op\\b|\\bops/");

    /** How JMH's log marks a benchmark that threw, and a fork that died or did not start. */
    private static final Pattern FAILURE = Pattern.compile("<failure>|<forked VM failed|<failed to invoke");

    private static final String START_OF_BENCHMARK = "# Benchmark: ";

    /** A line with no letter or digit, or the one by which a spreadsheet names its separator. */
    private static final Pattern NOTHING_OF_THE_USERS = Pattern.compile("(?i)[^\\p{L}\\p{N}]*|\"?sep=\\W*");

    private TableFinder() {}

    /** A table reaches from its header to the next one at most. */
    static List<CellTable> all(String text, Source source) {
        String plain = COLOUR.matcher(text).replaceAll("");
        List<String> lines = plain.lines().toList();
        List<Integer> headers = IntStream.range(0, lines.size())
                .filter(at -> TextTableSplitter.isHeader(lines.get(at)) || CsvSplitter.isHeader(lines.get(at)))
                .boxed()
                .toList();
        if (headers.isEmpty()) {
            throw source.error("not a JMH result: it is not JSON, and has no header as JMH writes it, with the columns"
                    + " Benchmark, Mode, Score and Unit");
        }
        boolean hasLastLineEnd = plain.endsWith("\n") || plain.endsWith("\r");
        List<CellTable> tables = new ArrayList<>();
        for (int i = 0; i < headers.size(); i++) {
            int top = headers.get(i);
            boolean last = i + 1 == headers.size();
            List<String> section = lines.subList(top, last ? lines.size() : headers.get(i + 1));
            source.moveTo(top + 1L);
            tables.add(
                    TextTableSplitter.isHeader(lines.get(top))
                            ? TextTableSplitter.split(section, source)
                            : CsvSplitter.split(section, hasLastLineEnd || !last, source));
        }
        checkOtherLines(lines, tables, source);
        return tables;
    }

    private static void checkOtherLines(List<String> lines, List<CellTable> tables, Source source) {
        Set<Long> inTables = new HashSet<>();
        for (CellTable table : tables) {
            inTables.add(table.header().line());
            table.body().forEach(row -> inTables.add(row.line()));
        }
        long lastHeader = tables.get(tables.size() - 1).header().line();
        for (long number = 1; number <= lines.size(); number++) {
            String line = lines.get((int) number - 1);
            if (inTables.contains(number) || NOTHING_OF_THE_USERS.matcher(line).matches()) {
                continue;
            }
            source.moveTo(number);
            source.noteUsersAddition();
            if (MODE.matcher(line).find() && UNIT.matcher(line).find()) {
                source.noteMissingRows("this looks like a result, but is no row of a table, so it is not read");
            } else if (FAILURE.matcher(line).find()) {
                source.noteMissingRows("a benchmark failed here, so its row is missing or not to be trusted");
            } else if (number > lastHeader && line.contains(START_OF_BENCHMARK)) {
                source.noteMissingRows("no table follows this benchmark: is the log cut off?");
            }
        }
    }
}
