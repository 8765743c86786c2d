package merge2048.results.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Rows of cells under a header. */
record Table(List<Cell> header, List<List<Cell>> rows) {
    /** {@code number} sets it flush right. */
    record Cell(String text, boolean number) {}

    /** A column of a table that has a row for each {@code T}. */
    record Column<T>(String heading, boolean number, Function<T, String> cell) {
        static <T> Column<T> text(String heading, Function<T, String> cell) {
            return new Column<>(heading, false, cell);
        }

        static <T> Column<T> number(String heading, Function<T, String> cell) {
            return new Column<>(heading, true, cell);
        }
    }

    /** A column with nothing in it is left out. */
    static <T> Table of(List<T> items, List<Column<T>> columns) {
        List<Column<T>> used = columns.stream()
                .filter(column -> !items.stream().map(column.cell).allMatch(String::isEmpty))
                .toList();
        return new Table(
                used.stream()
                        .map(column -> new Cell(column.heading, column.number))
                        .toList(),
                items.stream()
                        .map(item -> used.stream()
                                .map(column -> new Cell(column.cell.apply(item), column.number))
                                .toList())
                        .toList());
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }

    /** The header, then the rows, with each cell escaped and padded to its column's width. */
    List<List<String>> aligned(UnaryOperator<String> escape) {
        List<List<Cell>> all = new ArrayList<>(List.of(header));
        all.addAll(rows);
        int[] widths = IntStream.range(0, header.size())
                .map(column -> all.stream()
                        .mapToInt(row -> escape.apply(row.get(column).text).length())
                        .reduce(3, Math::max))
                .toArray();
        return all.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column -> String.format(
                                "%" + (row.get(column).number ? "" : "-") + widths[column] + "s",
                                escape.apply(row.get(column).text)))
                        .toList())
                .toList();
    }
}
