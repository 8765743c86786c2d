package merge2048.results.report;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Cells under their headings.
 *
 * @param columns one with nothing in it is left out, unless it starts a heading above others
 * @param caption tells how to read the table; empty for most
 * @param mayBreak whether its columns may go on below, where a terminal is too narrow for them
 */
record Table(List<Column> columns, String caption, boolean mayBreak) {
    /** Such as {@code 42.4}, {@code *1.00}, {@code 5-7}, {@code -3% to +8%}, or a word in their place. */
    private static final Pattern NUMBER = Pattern.compile("([-+*\\d.%?]| to )*+|unknown|failed|cold");

    /**
     * A column's texts, from the top down.
     *
     * @param headings one or more. An upper one that is empty belongs to the heading on its left.
     * @param number whether all its cells are numbers
     */
    record Column(List<String> headings, List<String> cells, boolean number) {
        Column(List<String> headings, List<String> cells) {
            this(
                    headings,
                    cells,
                    !headings.contains("verdict") && cells.stream().allMatch(NUMBER.asMatchPredicate()));
        }

        Column escaped(UnaryOperator<String> escape) {
            return new Column(
                    headings.stream().map(escape).toList(),
                    cells.stream().map(escape).toList(),
                    number);
        }

        Stream<String> texts() {
            return Stream.concat(headings.stream(), cells.stream());
        }

        int width() {
            return texts().mapToInt(String::length).reduce(3, Math::max);
        }

        private boolean isNeeded() {
            boolean startsAGroup = headings.size() > 1 && !headings.get(0).isEmpty();
            return startsAGroup || !cells.stream().allMatch(String::isEmpty);
        }
    }

    Table {
        columns = columns.stream().filter(Column::isNeeded).toList();
    }

    /** The first row holds the headings. */
    static Table ofRows(List<List<String>> rows) {
        List<Column> columns = transposed(rows).stream()
                .map(texts -> new Column(texts.subList(0, 1), texts.subList(1, texts.size())))
                .toList();
        return new Table(columns, "", false);
    }

    /** Turns rows into columns, or columns into rows. */
    static <T> List<List<T>> transposed(List<List<T>> lines) {
        return IntStream.range(0, lines.get(0).size())
                .mapToObj(at -> lines.stream().map(line -> line.get(at)).toList())
                .toList();
    }
}
