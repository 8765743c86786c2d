package merge2048.kernel;

import java.util.Arrays;
import merge2048.board.Board;
import merge2048.board.Direction;

/** A board of {@link OnePassKernel}, and its move. Each merge updates the board's totals, so nothing has to scan for them. */
final class OnePassBoard {
    /** Equal to no cell. */
    private static final int NONE = 1;

    private final int size;

    /** Exponents, negated so that a tile's sign bit is set. */
    private final int[] cells;

    // Cell (row, column) is at origin + row * down + column * right.
    private int origin;
    private int down;
    private int right;

    // A bit for each row, and for each column, that holds a tile. In a game on a large board, most hold none.
    private long usedRows;
    private long usedColumns;

    /** The OR of all tiles that the board has had. Tiles only grow, so the highest bit is its largest one. */
    private long tilesSeen;

    private int tileCount;
    private long points;

    OnePassBoard(int size) {
        this.size = size;
        cells = new int[size * size];
        lie(false, true);
    }

    private void lie(boolean vertical, boolean forward) {
        int along = forward ? 1 : -1;
        origin = forward ? 0 : size - 1;
        down = vertical ? along : size;
        right = vertical ? size : along;
    }

    /** Becomes what a move makes of another board. */
    void moveFrom(OnePassBoard source, Direction direction) {
        boolean vertical = direction == Direction.UP || direction == Direction.DOWN;
        boolean forward = direction == Direction.UP || direction == Direction.LEFT;
        Arrays.fill(cells, 0);
        lie(vertical, forward);
        takeTotals(source);

        long lines = vertical ? source.usedColumns : source.usedRows;
        long positions = vertical ? source.usedRows : source.usedColumns;
        int first = Long.numberOfTrailingZeros(positions);
        int last = Long.SIZE - 1 - Long.numberOfLeadingZeros(positions);
        int along = vertical ? source.down : source.right;
        int across = vertical ? source.right : source.down;
        int corner = source.origin + (forward ? first : last) * along;
        long filled = slide(source.cells, lines, corner, across, forward ? along : -along, last - first + 1);

        long newPositions = forward ? filled : filled << (size - Long.bitCount(filled));
        usedRows = vertical ? newPositions : lines;
        usedColumns = vertical ? lines : newPositions;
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
        tilesSeen |= merged;
        tileCount--;
        points += merged;
    }

    private void takeTotals(OnePassBoard other) {
        tilesSeen = other.tilesSeen;
        tileCount = other.tileCount;
        points = other.points;
    }

    private int index(int row, int column) {
        return origin + row * down + column * right;
    }

    private boolean isUsed(int row) {
        return ((usedRows >>> row) & 1) != 0;
    }

    long tile(int row, int column) {
        return isUsed(row) ? Board.faceValue(-cells[index(row, column)]) : 0;
    }

    long largest() {
        return Long.highestOneBit(tilesSeen);
    }

    int emptyCells() {
        return size * size - tileCount;
    }

    long points() {
        return points;
    }

    boolean hasSameTiles(OnePassBoard other) {
        if (tileCount != other.tileCount || usedRows != other.usedRows || usedColumns != other.usedColumns) {
            return false;
        }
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

    /** Writes a tile into an empty cell. */
    void put(int row, int column, long tile) {
        cells[index(row, column)] = -Long.numberOfTrailingZeros(tile);
        usedRows |= 1L << row;
        usedColumns |= 1L << column;
        tilesSeen |= tile;
        tileCount++;
        points += Tiles.points(tile);
    }

    /** Writes a tile into the empty cell that has so many empty ones before it, row after row. */
    void putInEmpty(int index, long tile) {
        int toSkip = index;
        for (int row = 0; ; row++) {
            if (!isUsed(row) && toSkip >= size) {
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
        Arrays.fill(cells, 0);
        usedRows = 0;
        usedColumns = 0;
        tilesSeen = 0;
        tileCount = 0;
        points = 0;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                long tile = board.tile(row, column);
                if (tile != 0) {
                    put(row, column, tile);
                }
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
        takeTotals(other);
    }
}
