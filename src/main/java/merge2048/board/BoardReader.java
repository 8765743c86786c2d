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
    /** Whether the boards of a text start with their sizes. The first that is no nested list settles it for the rest. */
    private enum Sizes {
        UNKNOWN,
        GIVEN,
        LEFT_OUT
    }

    private final Lines lines;
    private Sizes sizes = Sizes.UNKNOWN;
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
        Line next = lineBelowLatest();
        boolean isFirst = latest == null;
        if (next.isEnd() && !isFirst) {
            return false;
        }
        // Plain numbers are no title. Saying so here spares a plain board the loading of Titles.
        return next.isPlainNumbers() || new Titles(lines, latestGrid).skipToBoard(isFirst);
    }

    @Override
    public Board next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        boolean isFirst = latest == null;
        Board board = readAhead ? Objects.requireNonNull(latest) : readNext();
        readAhead = false;
        boolean endIsInDoubt;
        lines.waitForInput(false);
        try {
            endIsInDoubt = nextCellsMayBelongTo(board, isFirst);
        } finally {
            lines.waitForInput(true);
        }
        if (endIsInDoubt) {
            readNext(); // those cells must prove to be a board of their own
            readAhead = true;
        }
        return board;
    }

    /** The next line with content, once what stands right below the latest board has been checked. */
    private Line lineBelowLatest() {
        if (latestGrid != null) {
            latestGrid.checkBelow();
        }
        return lines.skipToContent();
    }

    private Board readNext() {
        Line first = lines.current();
        Grid above = latestGrid;
        boolean rightBelowGrid =
                above != null && above.touches(first) && !first.above().isGap();
        if (latest != null && sizes == Sizes.GIVEN && !lines.isMidLine()) {
            refuseRowTooMany(latest, first);
        }
        latestGrid = null;
        latestIsClosed = true;
        latest = readAnyForm(first);
        if (rightBelowGrid && sizes == Sizes.LEFT_OUT && (hasGap(above) || hasGap(latestGrid))) {
            throw first.error("this could be a row too many or a new board; put blank lines only between boards");
        }
        return latest;
    }

    private static boolean hasGap(@Nullable Grid grid) {
        return grid != null && grid.hasGap();
    }

    /**
     * Whether the cells after the latest board may be more of it, and not the start of another. In the examples, a slash
     * is a line break, and the board stands before the arrow.
     */
    private boolean nextCellsMayBelongTo(Board board, boolean isFirst) {
        Line next = lineBelowLatest();
        if (next.isEnd() || !startsBoard(next)) {
            return false;
        }
        if (lines.isMidLine()) {
            return !atList(); // 2 4 0 0 8 -> 4: a cell too many?
        }
        if (sizes == Sizes.LEFT_OUT) {
            return latestGrid != null && latestGrid.touches(next); // 4 0 / 0 8 -> 2 2: a row too many?
        }
        if (board.size() == 1) {
            return next.width() != 1 || next.startsWithCell(); // 1 / 2 -> 4 0 / 0 8: a count of 1, and then size 2?
        }
        if (lines.leadsToList()) {
            return false;
        }
        boolean mayBeTopRow = isFirst && sizes == Sizes.GIVEN && latestIsClosed && Board.isCell(board.size());
        if (mayBeTopRow) { // 2 4 0 0 8 -> 4 4 0 2: the top of a 5x5 grid with a short row?
            return next.startsWithCell() && !next.holdsWholeBoards();
        }
        return !latestIsClosed && next.width() > 1; // 2 / 4 0 / 0 8 -> 2 2 2: a row, where a size should be?
    }

    private boolean startsBoard(Line line) {
        return line.isPlainNumbers() || new Titles(lines, latestGrid).startsBoard(line);
    }

    /** Where boards have sizes, a row that fits the board above is refused even if it is a whole board, as 2 4 0 0 8 is. */
    private void refuseRowTooMany(Board above, Line row) {
        if (above.size() == 1) {
            boolean fitsTileAsSize = row.startsWithCell() && row.width() == above.largest();
            if (fitsTileAsSize && !lines.leadsToList()) {
                throw countOrBoard(row);
            }
        } else if (latestGrid != null && latestGrid.couldGoOnWith(row) && !row.isSquareOfGroups()) {
            String hint = row.holdsWholeBoards() ? "; if it is a board, put its size on a line of its own" : "";
            throw row.error("a row too many for the board of size " + above.size() + " above" + hint);
        }
    }

    private static BadInputException countOrBoard(Line line) {
        return line.error("the numbers above could be a 1x1 board, or a count and a size; leave the count out");
    }

    /** Tells the forms of a board apart. A table is a grid with bars in it. */
    private Board readAnyForm(Line first) {
        if (atList()) {
            return readList(first); // [[2, 0], [4, 4]]
        }
        if (first.inObject() && !lines.leadsToList()) {
            first.refuseWords();
            throw first.error("numbers inside a JSON object are a board only as a nested list" + Line.FORMS_HINT);
        }
        if (!lines.isMidLine() && first.has(Token.OPEN) && first.isSquareOfGroups()) {
            return readOneLine((int) Math.sqrt(first.width()), first); // [2 0; 4 4]
        }
        if (sizes == Sizes.UNKNOWN) {
            first.refuseWords();
            sizes = Grid.startsWithoutSize(lines) ? Sizes.LEFT_OUT : Sizes.GIVEN;
        }
        return sizes == Sizes.GIVEN ? readWithSize(first) : readWithoutSize(first);
    }

    /** Whether a list comes next, after a label or after nothing, but not after its size. */
    private boolean atList() {
        if (!lines.leadsToList()) {
            return false;
        }
        String prefix = lines.listPrefix();
        return Line.count(Token.WORDS, prefix) > 0 || Line.count(Token.CELLS, prefix) == 0;
    }

    private Board readList(Line first) {
        Board board = new NestedList(lines).read();
        boolean tileAboveIsItsSize = latest != null && latest.size() == 1 && latest.tile(0, 0) == board.size();
        if (tileAboveIsItsSize && sizes == Sizes.GIVEN) {
            throw countOrBoard(first);
        }
        return board;
    }

    private Board readWithoutSize(Line first) {
        if (first.width() == 1 || lines.isMidLine()) {
            long number = lines.takeCell();
            throw first.error("a stray number, " + number + ", after a board that has no size line");
        }
        latestGrid = new Grid(lines, first.checkSize(first.width()), /* sized= */ false);
        return latestGrid.read(first);
    }

    /** A size, and then a list, all cells on one line, or a line for each row. */
    private Board readWithSize(Line first) {
        long number = lines.takeCell();
        Line next = lines.skipToContent();
        if (latest != null && next.isEnd()) {
            throw first.error("a stray number, " + number + ", that is not the size of a board below it");
        }
        int size = first.checkSize(number);
        if (atList()) {
            Board board = new NestedList(lines).read();
            if (board.size() != size) {
                throw first.error("size " + size + " does not fit the list of " + board.size() + " rows");
            }
            return board;
        }
        boolean onLineOfSize = next.number() == first.number();
        boolean hasAllCells = size > 1 && next.width() == size * size;
        latestIsClosed = onLineOfSize;
        if (!next.isEnd() && (onLineOfSize || hasAllCells)) {
            return readOneLine(size, next);
        }
        if (lines.atHeader()) {
            lines.drop();
        }
        latestGrid = new Grid(lines, size, /* sized= */ true);
        return latestGrid.read(first);
    }

    private Board readOneLine(int size, Line line) {
        long[] cells = new long[size * size];
        for (int cell = 0; cell < cells.length; cell++) {
            if (!lines.skipToCell(line)) {
                throw line.error("a board of size " + size + " on one line is cut off after " + cell + " of its "
                        + cells.length + " cells (or this is a row too many)");
            }
            cells[cell] = lines.takeCell();
        }
        return new Board(size, line.checkRow(cells, cells.length));
    }
}
