package merge2048.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Rows of cells under a header. */
record Table(List<Cell> header, List<List<Cell>> rows) {
    record Cell(String text, boolean number) {}

    /** A heading that starts with {@code >} is that of a column of numbers, which is set flush right. */
    static Table of(List<String> headings, List<List<String>> rows) {
        List<Cell> header = headings.stream()
                .map(heading -> new Cell(heading.replaceFirst("^>", ""), heading.startsWith(">")))
                .toList();
        return new Table(
                header,
                rows.stream()
                        .map(row -> IntStream.range(0, header.size())
                                .mapToObj(column -> new Cell(row.get(column), header.get(column).number))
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
                        .collect(Collectors.toList()))
                .toList();
    }
}
