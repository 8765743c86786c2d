package merge2048.results.report;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A titled table, the sentences under it, and its charts. Text, Markdown and HTML all show the same ones.
 *
 * @param headers one row or more. In an upper row, an empty cell belongs to the heading on its left.
 * @param caption tells how to read the table, and stays beside it; empty for most
 */
record Section(
        String title,
        List<List<String>> headers,
        List<List<String>> rows,
        String caption,
        List<String> notes,
        List<Chart> charts) {
    /** Such as {@code 42.4}, {@code *1.00}, {@code 5-7}, {@code -3% to +8%}, or a word in their place. */
    private static final Pattern NUMBER = Pattern.compile("([-+*\\d.%?]| to )*+|unknown|failed");

    /** A column's cells, headings included, and whether all below the headings are numbers. */
    record Column(List<String> headings, List<String> cells, boolean number) {
        int width() {
            return Stream.concat(headings.stream(), cells.stream())
                    .mapToInt(String::length)
                    .reduce(3, Math::max);
        }
    }

    static Section of(String title, List<String> header, List<List<String>> rows, List<String> notes) {
        return new Section(title, List.of(header), rows, "", notes, List.of());
    }

    Section withNotes(List<String> others) {
        return new Section(title, headers, rows, caption, others, charts);
    }

    Section withMoreNotes(Collection<String> more) {
        return withNotes(Stream.concat(notes.stream(), more.stream()).toList());
    }

    Section withCharts(List<? extends Chart> others) {
        return new Section(title, headers, rows, caption, notes, List.copyOf(others));
    }

    /** With each text escaped. A column with nothing in it is left out, unless it starts a heading above others. */
    List<Column> columns(UnaryOperator<String> escape) {
        List<Column> columns = new ArrayList<>();
        for (int at = 0; at < headers.get(0).size() && !rows.isEmpty(); at++) {
            List<String> cells = column(rows, at);
            boolean startsAGroup = headers.size() > 1 && !headers.get(0).get(at).isEmpty();
            if (startsAGroup || !cells.stream().allMatch(String::isEmpty)) {
                boolean number = cells.stream().allMatch(NUMBER.asMatchPredicate())
                        && !cells.stream().allMatch("failed"::equals);
                columns.add(new Column(
                        column(headers, at).stream().map(escape).toList(),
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
