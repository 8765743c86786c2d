package merge2048.board;

/**
 * Reads one board that is written as a list of rows, as programs print it. Only the brackets tell where a row ends, so
 * the list may stand on one line, wrap its rows, or give each cell a line.
 *
 * <pre>array([[2., 0.], [4., 4.]], dtype=float32)</pre>
 */
final class NestedList {
    private final Lines lines;
    private final Line first;
    private final long[] row = new long[Board.MAX_SIZE];
    private Line line;

    /** Starts at the first cell of the list, and passes over any label before it. */
    NestedList(Lines lines) {
        this.lines = lines;
        first = lines.peek(0);
        first.taken = first.listStart();
        line = first;
    }

    /** Reads up to the list's closing bracket. The line of that bracket stays the first of the lines. */
    Board read() {
        int size = readRow();
        Line end = line;
        long token = next();
        if (size == 1 && token == Line.OPEN) { // [[2], [2, 0], [4, 4]] has its size for a first row
            size = lines.size(first, row[0]);
            end = readRowOf(size);
            token = next();
        }
        byte[] cells = new byte[size * size];
        int rows = 0;
        while (true) {
            for (int column = 0; column < size; column++) {
                cells[rows * size + column] = lines.exponent(end, row[column]);
            }
            rows++;
            if (token == Line.CLOSE && rows == size) {
                return new Board(size, cells);
            }
            if (token >= 0) {
                throw lines.error(line, "the number " + token + " stands between the rows of a list");
            }
            if (token == Line.CLOSE || rows == size) {
                String found = token == Line.CLOSE ? String.valueOf(rows) : "more";
                throw lines.error(line, "a list with rows of " + size + " cells needs " + size + " rows, not " + found);
            }
            end = readRowOf(size);
            token = next();
        }
    }

    /** Reads cells up to the row's closing bracket, and returns how many. */
    private int readRow() {
        int count = 0;
        for (long token = next(); token != Line.CLOSE; token = next()) {
            if (token == Line.OPEN) {
                throw lines.error(line, "a bracket opens inside a row" + BoardReader.FORMS);
            }
            if (count == row.length) {
                throw lines.error(line, "a row has more than " + row.length + " cells");
            }
            row[count++] = token;
        }
        return count;
    }

    /** Returns the line on which the row ends. */
    private Line readRowOf(int size) {
        int count = readRow();
        if (count != size) {
            throw lines.error(line, Grid.wrongWidth(count, size));
        }
        return line;
    }

    /** The next cell or bracket. */
    private long next() {
        while (line.taken == line.length) {
            Line next = lines.advance();
            if (next == null) {
                throw lines.error(first, "the list that starts here is cut off before its closing bracket");
            }
            line = next;
        }
        long token = line.tokens[line.taken++];
        if (token <= Line.FIRST_WORD) {
            throw lines.notACell(line, line.word(token));
        }
        return token;
    }
}
