package merge2048.results.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Cells under their headings.
 *
 * @param headers one row or more. In an upper row, an empty cell belongs to the heading on its left.
 * @param caption tells how to read the table; empty for most
 * @param mayBreak whether its columns may go on below, where a terminal is too narrow for them
 */
record Table(List<List<String>> headers, List<List<String>> rows, String caption, boolean mayBreak) {
    /** Such as {@code 42.4}, {@code *1.00}, {@code 5-7}, {@code -3% to +8%}, or a word in their place. */
    private static final Pattern NUMBER = Pattern.compile("([-+*\\d.%?]| to )*+|unknown|failed|cold");

    /** A column's cells, and whether all below the headings are numbers. */
    record Column(List<String> headings, List<String> cells, boolean number) {
        int width() {
            return Stream.concat(headings.stream(), cells.stream())
                    .mapToInt(String::length)
                    .reduce(3, Math::max);
        }
    }

    static Table of(List<String> header, List<List<String>> rows) {
        return new Table(List.of(header), rows, "", false);
    }

    /** With each text escaped. A column with nothing in it is left out, unless it starts a heading above others. */
    List<Column> columns(UnaryOperator<String> escape) {
        List<Column> columns = new ArrayList<>();
        for (int at = 0; at < headers.get(0).size(); at++) {
            List<String> cells = column(rows, at);
            List<String> headings = column(headers, at);
            boolean startsAGroup = headers.size() > 1 && !headings.get(0).isEmpty();
            if (startsAGroup || !cells.stream().allMatch(String::isEmpty)) {
                boolean number = !headings.contains("verdict") && cells.stream().allMatch(NUMBER.asMatchPredicate());
                columns.add(new Column(
                        headings.stream().map(escape).toList(),
                        cells.stream().map(escape).toList(),
                        number));
            }
        }
        return columns;
    }

    private static List<String> column(List<List<String>> table, int at) {
        return table.stream().map(row -> row.get(at)).toList();
    }
}
