package merge2048.board;

import java.io.Reader;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads boards from text, one at a time and in constant memory. A board is its size N, then N rows of N cells.
 *
 * <p>Spaces of any kind, tabs, commas and semicolons separate numbers. Blank lines, {@code #} comments, titles and
 * remarks are passed over. A board may stand on one line, and square grids may come without their size lines. A board
 * may also be a nested list, as Python, NumPy, JSON and Java write it, or a table with bars and rules. An empty cell is
 * 0, a mark such as {@code -}, {@code .} or {@code _}, or a blank between bars. Tiles are at most 2^30.
 *
 * <p>Anything else, text that can be read in two ways, and text with no board at all, is a {@link BadInputException}
 * that names the source, the line and the cause. A failing reader is an {@link java.io.UncheckedIOException}. The
 * caller closes the reader.
 *
 * <p>Before a board is returned, the text below it is checked for a row or a cell too many, as far as that text has
 * {@linkplain Reader#ready() arrived}. So a board that is being typed comes at once, and a later call may still refuse it.
 */
public final class BoardReader implements Iterator<Board> {
    static final String FORMS = "; a board is rows of numbers, a table, or a nested list such as [[2,0],[4,4]]";

    private final Lines lines;

    /** Whether boards come without a size. The first board that is no nested list settles it for the rest. */
    private @Nullable Boolean withoutSizes;

    private @Nullable Board latest;

    /** How the latest board was read, if it had a line for each row. */
    private @Nullable Grid latestGrid;

    /** Whether the latest board's cells stood on the line of its size, or in brackets, which show where it ends. */
    private boolean latestIsClosed;

    /** Whether the latest board was read ahead, and is still to be returned. */
    private boolean readAhead;

    /** Reads from {@code in}, which messages call {@code source}. */
    public BoardReader(Reader in, String source) {
        lines = new Lines(new Text(in, source));
    }

    @Override
    public boolean hasNext() {
        if (readAhead) {
            return true;
        }
        if (latestGrid != null) {
            latestGrid.checkBelow();
        }
        return new Titles(lines, latestGrid).skipToBoard(latest == null);
    }

    @Override
    public Board next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        boolean first = latest == null;
        Board board = readAhead ? Objects.requireNonNull(latest) : readNext();
        readAhead = false;
        if (mayGoOn(board, first)) {
            readNext(); // cells that may be more of this board must prove to be a board of their own
            readAhead = true;
        }
        return board;
    }

    private Board readNext() {
        Line first = lines.peek(0);
        Grid above = latestGrid;
        boolean runsOn = above != null && above.touches(first) && !first.above().isGap();
        if (latest != null && Boolean.FALSE.equals(withoutSizes) && !lines.isMidLine()) {
            refuseRowTooMany(latest, first);
        }
        latestGrid = null;
        latestIsClosed = true;
        latest = read(first);
        if (runsOn && Boolean.TRUE.equals(withoutSizes) && (hasGap(above) || hasGap(latestGrid))) {
            throw lines.error(
                    first, "this could be a row too many or a new board; put blank lines only between boards");
        }
        return latest;
    }

    private static boolean hasGap(@Nullable Grid grid) {
        return grid != null && grid.hasGap();
    }

    /** Whether the text that has arrived goes on with cells that may belong to this board, which is the latest. */
    private boolean mayGoOn(Board board, boolean first) {
        lines.waitForInput(false);
        try {
            if (latestGrid != null) {
                latestGrid.checkBelow();
            }
            Line next = lines.peekFilled();
            if (next.isEnd() || !new Titles(lines, latestGrid).startsBoard(next)) {
                return false;
            } else if (lines.isMidLine()) {
                return !atList();
            } else if (Boolean.TRUE.equals(withoutSizes)) {
                return latestGrid != null && latestGrid.touches(next);
            } else if (board.size() == 1) { // its 1 may be a count of boards
                return next.width() != 1 || Board.isCell(next.cells()[0]);
            }
            if (first && Boolean.FALSE.equals(withoutSizes) && latestIsClosed && Board.isCell(board.size())) {
                // 2 4 0 0 8 may be the top row of a grid that goes wrong below it.
                return next.width() > 0
                        && Board.isCell(next.cells()[0])
                        && !next.holdsWholeBoards()
                        && !lines.leadsToList();
            }
            return !latestIsClosed && next.width() > 1 && !lines.leadsToList();
        } finally {
            lines.waitForInput(true);
        }
    }

    /** Where boards have sizes, a row that fits the board above is refused even if it is a whole board, as 2 4 0 0 8 is. */
    private void refuseRowTooMany(Board above, Line row) {
        boolean tiles = row.width() > 0 && Board.isCell(row.cells()[0]) && !lines.leadsToList();
        if (above.size() == 1 && tiles && row.width() == above.largest()) {
            throw countOrBoard(row);
        }
        if (above.size() > 1 && latestGrid != null && latestGrid.couldGoOnWith(row) && !isSquareOfGroups(row)) {
            String cure = row.holdsWholeBoards() ? "; if it is a board, put its size on a line of its own" : "";
            throw lines.error(row, "a row too many for the board of size " + above.size() + " above" + cure);
        }
    }

    private BadInputException countOrBoard(Line line) {
        return lines.error(line, "the numbers above could be a 1x1 board, or a count and a size; leave the count out");
    }

    /** Tells the forms of a board apart. A table is a grid with bars in it. */
    private Board read(Line first) {
        if (atList()) {
            return list(first); // [[2, 0], [4, 4]]
        }
        if (first.inObject() && !lines.leadsToList()) {
            lines.refuseWords(first);
            throw lines.error(first, "numbers inside a JSON object are a board only as a nested list" + FORMS);
        }
        if (!lines.isMidLine() && first.count("[") > 0 && isSquareOfGroups(first)) {
            return oneLine((int) Math.sqrt(first.width()), first); // [2 0; 4 4]
        }
        if (withoutSizes == null) {
            lines.refuseWords(first);
            withoutSizes =
                    !lines.isMidLine() && first.width() > 1 && !first.shape().contains("^") && startsGrid(first);
        }
        return withoutSizes ? grid(first) : sized(first);
    }

    /** Whether a list comes next, after a label or after nothing, but not after its size. */
    private boolean atList() {
        String rest = lines.rest();
        return rest.endsWith("^") && (Line.count("Ww=", rest) > 0 || Line.count(Line.CELLS, rest) == 0);
    }

    private Board list(Line first) {
        Board board = new NestedList(lines).read();
        if (latest != null
                && latest.size() == 1
                && latest.tile(0, 0) == board.size()
                && Boolean.FALSE.equals(withoutSizes)) {
            throw countOrBoard(first);
        }
        return board;
    }

    /** Rows with no size above them. */
    private Board grid(Line first) {
        if (first.width() == 1 || lines.isMidLine()) {
            throw lines.error(
                    first,
                    "a stray number, " + lines.takeCell(first.number()) + ", after a board that has no size line");
        }
        latestGrid = new Grid(lines, lines.size(first, first.width()), false);
        return latestGrid.read(first);
    }

    /** As in {@code [2 0; 4 4]} or <code>{2, 0}, {4, 4}</code>. */
    private static boolean isSquareOfGroups(Line line) {
        int side = (int) Math.sqrt(line.width());
        String groups = line.spaced().replaceAll("[-ND0._]", "c").replaceAll("[ \t,\"\\[]", "") + "]";
        return side > 1 && groups.matches("[\\];|]*(c{" + side + "}[\\];|]++){" + side + "}");
    }

    /** {@code 2 4 0 0 8} is both a row of five and a whole board of size 2, so the lines below it must tell. */
    private boolean startsGrid(Line first) {
        int width = first.width();
        int side = (int) Math.sqrt(width);
        boolean wholeBoards = first.holdsWholeBoards();
        boolean tiles = Board.isCell(first.cells()[0]);
        if (width > Board.MAX_SIZE * Board.MAX_SIZE || (wholeBoards && !tiles)) {
            return false;
        }
        boolean square = tiles && side > 2 && side * side == width;
        if (square
                && (wholeBoards
                        ? first.count("[") > 0 || isSquareOfGroups(first)
                        : lines.peek(1).isEnd())) {
            throw lines.error(first, width + " numbers on one line; if they are a board, put " + side + " first");
        }
        if (!wholeBoards) {
            return first.cells()[0] == 0 || !lines.peek(1).isEnd();
        }
        for (int row = 1; row < width; row++) {
            Line line = lines.peek(row);
            if (width > Board.MAX_SIZE || !line.isRowOf(width) || !line.holdsWholeBoards()) {
                return line.isRowOf(width) && !line.holdsWholeBoards();
            }
        }
        if (first.count("[") == 0 && first.count("|") < width - 1) { // brackets and tables hold rows
            throw lines.error(
                    first,
                    "this could be one " + width + "x" + width
                            + " grid or a board per line; put each size on a line of its own");
        }
        return true;
    }

    /** A size, and then a list, all cells on one line, or a line for each row. */
    private Board sized(Line first) {
        long number = lines.takeCell(first.number());
        Line next = lines.peekFilled();
        if (latest != null && next.isEnd()) {
            throw lines.error(first, "a stray number, " + number + ", that is not the size of a board below it");
        }
        int size = lines.size(first, number);
        if (atList()) {
            Board board = new NestedList(lines).read();
            if (board.size() != size) {
                throw lines.error(first, "size " + size + " does not fit the list of " + board.size() + " rows");
            }
            return board;
        }
        latestIsClosed = next.number() == first.number();
        if (!next.isEnd() && (next.number() == first.number() || (size > 1 && next.width() == size * size))) {
            return oneLine(size, next);
        }
        if (Grid.atHeader(lines)) {
            lines.drop();
        }
        latestGrid = new Grid(lines, size, true);
        return latestGrid.read(first);
    }

    private Board oneLine(int size, Line line) {
        long[] cells = new long[size * size];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = lines.takeCell(line.number());
            if (cells[cell] < 0) {
                throw lines.error(
                        line,
                        "a board of size " + size + " on one line is cut off after " + cell + " of its " + cells.length
                                + " cells (or this is a row too many)");
            }
        }
        return new Board(size, lines.exponents(line, cells, cells.length));
    }
}
