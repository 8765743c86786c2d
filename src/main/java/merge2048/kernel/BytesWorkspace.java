package merge2048.kernel;

import static merge2048.kernel.BytesBoard.BACKWARD;
import static merge2048.kernel.BytesBoard.LINES;
import static merge2048.kernel.BytesBoard.ROWS;

import java.util.List;
import merge2048.board.Board;
import merge2048.board.Direction;

/**
 * Moves one board with SIMD. A register holds one cell from each of many lines, so they all slide at once, from one
 * register to the next. For a move on the other axis the board is turned first, and it is not turned back.
 *
 * <pre>
 * board                 turned              slid                read back
 * 2 2 4    move left    2 . 8  register 0   4 4 16              4  4 .
 * . 4 .       ->        2 4 .  register 1   4 . .       ->      4  . .
 * 8 . 8                 4 . 8  register 2   . . .               16 . .
 * </pre>
 *
 * {@link BytesBoard} is the layout, {@link BytesTurn} turns it, {@link BytesSlide} slides it, and {@link BytesScan} counts its tiles.
 */
final class BytesWorkspace extends CheckedWorkspace {
    private final BytesBoard[] boards;
    private final BytesTurn turn;

    /** Takes the result of a move within one slot, and then changes places with that slot's board. */
    private BytesBoard spare;

    BytesWorkspace(MergeKernel kernel, int size, int slots) {
        super(kernel, size, slots);
        spare = new BytesBoard(size, null);
        turn = new BytesTurn(spare);
        boards = new BytesBoard[slots];
        for (int slot = 0; slot < slots; slot++) {
            boards[slot] = new BytesBoard(size, spare);
        }
    }

    @Override
    public void move(int from, int to, Direction direction) {
        checkMove(from, direction);
        BytesBoard source = boards[from];
        if (from == to) {
            boards[to] = spare;
            spare = source;
        }
        BytesBoard target = boards[to];
        if (((source.way ^ direction.ordinal()) & ROWS) != 0) {
            turn.apply(source);
        }
        int reversed = (source.way ^ direction.ordinal()) & BACKWARD;
        int growth = 0;
        for (int line = 0; line < size; line += LINES) {
            int start = source.index(line, 0);
            int end = source.index(line, source.length);
            growth |= BytesSlide.slide(source.cells, target.cells, start, end, reversed, source.top);
        }
        target.top = source.top + growth;
        target.way = source.way ^ reversed;
        target.freshlySlid = true;
        target.uncounted = 0;
    }

    @Override
    public void load(int slot, List<Board> batch) {
        checkLoad(batch);
        boards[slot].load(batch.get(0));
        BytesScan.recount(boards[slot]);
    }

    @Override
    public long tile(int slot, int lane, int row, int column) {
        checkCell(lane, row, column);
        return boards[slot].tile(row, column);
    }

    @Override
    public long largest(int slot) {
        return Board.faceValue(boards[slot].top);
    }

    @Override
    public boolean mayTotal(int slot, long least, long total) {
        return BytesScan.reachesTotal(boards[slot], least, total);
    }

    @Override
    public boolean tryMove(int size, int from, int to, Direction direction) {
        checkSize(size);
        BytesBoard before = boards[from];
        move(from, to, direction);
        return !BytesScan.haveSameTiles(before, boards[to]);
    }

    @Override
    void write(int slot, int row, int column, long tile) {
        boards[slot].put(row, column, Long.numberOfTrailingZeros(tile));
    }

    @Override
    public int emptyCells(int size, int slot) {
        checkSize(size);
        return size * size - BytesScan.countTiles(boards[slot]);
    }

    @Override
    public long points(int size, int slot) {
        checkSize(size);
        return BytesScan.points(boards[slot]);
    }

    @Override
    public void placeInEmpty(int size, int slot, int index, long tile) {
        checkNewTile(size, tile);
        Limits.checkIndex("empty cell", index, emptyCells(size, slot));
        BytesBoard board = boards[slot];
        if (!board.freshlySlid) {
            BytesScan.recount(board);
        }
        int toSkip = index;
        for (int row = 0; ; row++) {
            int emptyInRow = size - BytesScan.tilesInRow(board, row);
            if (toSkip < emptyInRow) {
                write(slot, row, emptyColumn(board, row, toSkip), tile);
                return;
            }
            toSkip -= emptyInRow;
        }
    }

    /** The column of a row's empty cell that has so many empty cells to its left. */
    private static int emptyColumn(BytesBoard board, int row, int toSkip) {
        int seen = 0;
        for (int column = 0; ; column++) {
            seen += board.tile(row, column) == 0 ? 1 : 0;
            if (seen > toSkip) {
                return column;
            }
        }
    }

    @Override
    public void copy(int size, Workspace source, int from, int to) {
        if (source instanceof BytesWorkspace other) {
            checkCopy(size, source);
            boards[to].copyFrom(other.boards[from]);
        } else {
            super.copy(size, source, from, to);
        }
    }
}
