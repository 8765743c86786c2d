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

    /** The line of the latest token. */
    private Line line;

    private long latestCell;

    NestedList(Lines lines) {
        this.lines = lines;
        first = lines.current();
        line = first;
    }

    /** Passes over any label, such as {@code board =}, and reads up to the list's closing bracket. */
    Board read() {
        for (int left = lines.listPrefix().length(); left > 0; left--) {
            lines.take();
        }
        long[] row = readRow();
        int size = first.checkSize(row.length);
        boolean rowFollows = size == 1 && !lines.current().isEnd() && lines.nextKind() == Token.OPEN;
        if (rowFollows) { // the lone number was the size, as in [[2], [2, 0], [4, 4]]
            size = first.checkSize(row[0]);
            takeToken();
            row = readRow();
        }
        byte[] cells = new byte[size * size];
        for (int index = 0; index < size; index++) {
            if (index > 0) {
                row = readRow();
            }
            System.arraycopy(line.checkRow(row, size), 0, cells, index * size, size);
            takeBracketAfterRow(index + 1, size);
        }
        return new Board(size, cells);
    }

    /** After the last row the list must close, and after any other the next row must open. */
    private void takeBracketAfterRow(int rowsRead, int size) {
        char kind = takeToken();
        char expected = rowsRead == size ? Token.CLOSE : Token.OPEN;
        if (kind != Token.OPEN && kind != Token.CLOSE) {
            throw line.error("the number " + latestCell + " stands between the rows of a list");
        } else if (kind != expected) {
            String found = rowsRead == size ? "more" : String.valueOf(rowsRead);
            throw line.error("a list with rows of " + size + " cells needs " + size + " rows, not " + found);
        }
    }

    private long[] readRow() {
        long[] row = new long[Board.MAX_SIZE];
        int count = 0;
        char kind = takeToken();
        while (kind != Token.CLOSE) {
            if (kind == Token.OPEN) {
                throw line.error("a bracket opens inside a row" + Line.FORMS_HINT);
            } else if (count == row.length) {
                throw line.error("a row has more than " + row.length + " cells");
            }
            row[count++] = latestCell;
            kind = takeToken();
        }
        return Arrays.copyOf(row, count);
    }

    /** Takes the next cell or bracket, and returns its kind. */
    private char takeToken() {
        line = lines.current();
        if (line.isEnd()) {
            throw first.error("the list that starts here is cut off before its closing bracket");
        }
        char kind = lines.nextKind();
        if (kind == Token.BAR) {
            throw line.notACell("|");
        } else if (Token.WORDS.indexOf(kind) >= 0) {
            throw line.notACell(lines.nextWord());
        }
        latestCell = lines.atCell() ? lines.nextCell() : 0;
        lines.take();
        return kind;
    }
}
