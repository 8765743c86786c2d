package merge2048.board;

import java.util.Arrays;

/**
 * Reads one board that is written as a list of rows, as programs print it. Only the brackets tell where a row ends, so
 * the list may stand on one line, wrap its rows, or give each cell a line.
 *
 * <pre>array([[2., 0.], [4., 4.]], dtype=float32)</pre>
 */
final class NestedList {
    private final Lines lines;
    private final Line first;

    /** The line of the latest token, and that token's value if it is a cell. */
    private Line line;

    private long cell;

    NestedList(Lines lines) {
        this.lines = lines;
        first = lines.peek(0);
        line = first;
    }

    /** Passes over any label, such as {@code board =}, and reads up to the list's closing bracket. */
    Board read() {
        for (int label = lines.rest().length(); label > 0; label--) {
            lines.take();
        }
        long[] row = readRow();
        int size = lines.size(first, row.length);
        if (size == 1
                && !lines.peek(0).isEnd()
                && lines.nextKind() == '[') { // [[2], [2, 0], [4, 4]] has its size first
            size = lines.size(first, row[0]);
            next();
            row = readRow();
        }
        byte[] cells = new byte[size * size];
        for (int rows = 1; ; rows++, row = readRow()) {
            System.arraycopy(lines.exponents(line, row, size), 0, cells, (rows - 1) * size, size);
            char after = next();
            if (after != '[' && after != ']') {
                throw lines.error(line, "the number " + cell + " stands between the rows of a list");
            } else if ((after == ']') != (rows == size)) {
                String found = rows == size ? "more" : String.valueOf(rows);
                throw lines.error(line, "a list with rows of " + size + " cells needs " + size + " rows, not " + found);
            } else if (rows == size) {
                return new Board(size, cells);
            }
        }
    }

    private long[] readRow() {
        long[] row = new long[Board.MAX_SIZE];
        int count = 0;
        for (char kind = next(); kind != ']'; kind = next()) {
            if (kind == '[') {
                throw lines.error(line, "a bracket opens inside a row" + BoardReader.FORMS);
            } else if (count == row.length) {
                throw lines.error(line, "a row has more than " + row.length + " cells");
            }
            row[count++] = cell;
        }
        return Arrays.copyOf(row, count);
    }

    /** Takes the next cell or bracket, and returns its shape. */
    private char next() {
        line = lines.peek(0);
        if (line.isEnd()) {
            throw lines.error(first, "the list that starts here is cut off before its closing bracket");
        }
        char kind = lines.nextKind();
        if ("Ww=|".indexOf(kind) >= 0) {
            throw lines.notACell(line, kind == '|' ? "|" : lines.nextWord());
        }
        cell = Line.CELLS.indexOf(kind) >= 0 ? lines.nextCell() : 0;
        lines.take();
        return kind;
    }
}
