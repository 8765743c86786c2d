package merge2048.kernel;

import java.util.Arrays;
import merge2048.board.Board;
import merge2048.board.Direction;

/**
 * A board of {@link OnePassKernel}, with what a game needs of it. In a game it keeps <em>counts</em>: its tiles, its points,
 * and which rows and columns hold a tile. So nothing has to scan it, and a move passes over the empty part of a large board.
 */
final class OnePassBoard {
    /** Equal to no cell. */
    static final int NONE = 1;

    private static final int UNCOUNTED = -1;

    private final int size;

    /** Exponents, negated so that a tile's sign bit is set. */
    final int[] cells;

    // Cell (row, column) is at origin + row * down + column * right.
    int origin;
    int down;
    int right;

    long largest;

    // The counts, which hold only for a board that counted() has returned. The masks have a bit for each row or column.
    int tileCount;
    long points;
    private long usedRows;
    private long usedColumns;

    OnePassBoard(int size) {
        this.size = size;
        cells = new int[size * size];
        clear(false, true, 0);
    }

    /** Empties the cells, so that a move along this axis and to this side can fill them. */
    void clear(boolean vertical, boolean forward, long largestTile) {
        Arrays.fill(cells, 0);
        int along = forward ? 1 : -1;
        origin = forward ? 0 : size - 1;
        down = vertical ? along : size;
        right = vertical ? size : along;
        largest = largestTile;
        tileCount = UNCOUNTED;
    }

    /** This board, with its counts. They are missing after a load, and after the move of a search. */
    OnePassBoard counted() {
        if (tileCount == UNCOUNTED) {
            countAll();
        }
        return this;
    }

    private void countAll() {
        tileCount = 0;
        points = 0;
        usedRows = 0;
        usedColumns = 0;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                long tile = Board.faceValue(-cells[index(row, column)]);
                if (tile != 0) {
                    count(row, column, tile);
                }
            }
        }
    }

    private void count(int row, int column, long tile) {
        tileCount++;
        points += Tiles.points(tile);
        usedRows |= 1L << row;
        usedColumns |= 1L << column;
    }

    /** Becomes what a move makes of a counted board, with its counts, and tells whether the two differ. */
    boolean playFrom(OnePassBoard source, Direction direction) {
        boolean vertical = direction == Direction.UP || direction == Direction.DOWN;
        boolean forward = direction == Direction.UP || direction == Direction.LEFT;
        clear(vertical, forward, source.largest);
        tileCount = source.tileCount;
        points = source.points;

        long lines = vertical ? source.usedColumns : source.usedRows;
        long positions = vertical ? source.usedRows : source.usedColumns;
        int first = Long.numberOfTrailingZeros(positions);
        int last = Long.SIZE - 1 - Long.numberOfLeadingZeros(positions);
        int along = vertical ? source.down : source.right;
        int across = vertical ? source.right : source.down;
        int corner = source.origin + (forward ? first : last) * along;
        long filled = slide(source.cells, lines, corner, across, forward ? along : -along, last - first + 1);

        largest = Long.highestOneBit(largest);
        long newPositions = forward ? filled : filled << (size - Long.bitCount(filled));
        usedRows = vertical ? newPositions : lines;
        usedColumns = vertical ? lines : newPositions;
        return tileCount != source.tileCount || newPositions != positions || !hasSameCells(source);
    }

    /**
     * Slides the given lines, reading {@code count} cells of each. It returns a bit for each position, from the wall, that they
     * then fill. The inner loop has no counter: C2 would split a counted one in three, which costs more than a short line does.
     */
    private long slide(int[] from, long lines, int corner, int across, int step, int count) {
        int[] to = cells;
        int span = count * step;
        long filled = 0;
        for (long left = lines; left != 0; left &= left - 1) {
            int line = Long.numberOfTrailingZeros(left);
            int cursor = line * size;
            int open = NONE; // the last tile, while it may still merge
            int cell = corner + line * across;
            int end = cell + span;
            do {
                int tile = from[cell];
                cell += step;
                if (tile == open) {
                    to[cursor - 1]--;
                    countMerge(2L << -tile);
                    open = NONE;
                } else {
                    to[cursor] = tile;
                    int isTile = tile >> 31;
                    cursor -= isTile;
                    open = (open & ~isTile) | tile;
                }
            } while (cell != end);
            filled |= -1L >>> (Long.SIZE - (cursor - line * size));
        }
        return filled;
    }

    private void countMerge(long merged) {
        largest |= merged; // playFrom keeps the highest bit
        tileCount--;
        points += merged;
    }

    private int index(int row, int column) {
        return origin + row * down + column * right;
    }

    private boolean isKnownEmpty(int row) {
        return tileCount != UNCOUNTED && ((usedRows >>> row) & 1) == 0;
    }

    long tile(int row, int column) {
        return isKnownEmpty(row) ? 0 : Board.faceValue(-cells[index(row, column)]);
    }

    private boolean hasSameCells(OnePassBoard other) {
        for (long rows = usedRows; rows != 0; rows &= rows - 1) {
            int row = Long.numberOfTrailingZeros(rows);
            for (long columns = usedColumns; columns != 0; columns &= columns - 1) {
                int column = Long.numberOfTrailingZeros(columns);
                if (cells[index(row, column)] != other.cells[other.index(row, column)]) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Writes a tile into an empty cell of a counted board. */
    void put(int row, int column, long tile) {
        cells[index(row, column)] = -Long.numberOfTrailingZeros(tile);
        largest = Math.max(largest, tile);
        count(row, column, tile);
    }

    /** The same, for the empty cell that has so many empty ones before it, row after row. */
    void putInEmpty(int index, long tile) {
        int toSkip = index;
        for (int row = 0; ; row++) {
            if (isKnownEmpty(row) && toSkip >= size) {
                toSkip -= size;
                continue;
            }
            for (int column = 0; column < size; column++) {
                toSkip -= 1 + (cells[index(row, column)] >> 31); // 1 for an empty cell
                if (toSkip < 0) {
                    put(row, column, tile);
                    return;
                }
            }
        }
    }

    void load(Board board) {
        clear(false, true, board.largest());
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                cells[row * size + column] = -board.exponent(row, column);
            }
        }
    }

    void copyFrom(OnePassBoard other) {
        System.arraycopy(other.cells, 0, cells, 0, cells.length);
        origin = other.origin;
        down = other.down;
        right = other.right;
        usedRows = other.usedRows;
        usedColumns = other.usedColumns;
        largest = other.largest;
        tileCount = other.tileCount;
        points = other.points;
    }
}
