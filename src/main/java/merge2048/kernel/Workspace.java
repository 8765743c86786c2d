package merge2048.kernel;

import java.util.Arrays;
import java.util.List;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.board.Direction;

/**
 * A kernel's memory for one search, on one thread: numbered <em>slots</em>, each a batch of {@link MergeKernel#width()}
 * boards, one per <em>lane</em>.
 *
 * <p>A slot is loaded or moved into before it is read. A move leaves the boards of every slot but its target as they
 * were. From one slot to another, it allocates nothing.
 *
 * <p>No workspace of this library, a {@link GridKernel}'s included, gives a wrong board in silence. It may move a slot
 * onto itself. It refuses a slot, lane, row or column out of range with an {@link IndexOutOfBoundsException}, a null
 * with a {@link NullPointerException}, and the rest as each method says. A refused call changes no board.
 *
 * <p>A workspace of your own need do none of that: searches, games and checks keep to the kernel's limits, and move
 * from one slot to another.
 *
 * <p>The methods that take a {@code size} serve {@link Game}, which keeps the same board in every lane: they read lane 0
 * and write all lanes. The size is the one that the workspace was opened with. Their defaults are right for any layout,
 * so override them only for speed.
 */
public interface Workspace {
    /**
     * Fills every lane of a slot from 1 to width boards: lane {@code i} gets {@code boards.get(i % boards.size())}.
     *
     * @throws BadInputException if there are none or too many, or one has another size or a tile past the kernel's limit
     */
    void load(int slot, List<Board> boards);

    /**
     * Plays the same move in every lane.
     *
     * @throws BadInputException if that would make a tile past {@link MergeKernel#maxTile()}
     */
    void move(int from, int to, Direction direction);

    /**
     * Plays {@code directions[i]} in lane {@code i}. This is how a search fills a batch from one board, so a kernel
     * wider than 1 must override it.
     *
     * @throws BadInputException unless there is one direction per lane, or if a tile would pass the kernel's limit
     */
    default void moveEach(int from, int to, Direction[] directions) {
        if (directions.length != 1) {
            throw new UnsupportedOperationException("a kernel wider than 1 must override moveEach");
        }
        move(from, to, directions[0]);
    }

    /** Reads a cell back: its face value, or 0. */
    long tile(int slot, int lane, int row, int column);

    /** The largest face value in any lane of a slot, or 0. */
    long largest(int slot);

    /**
     * Whether in some lane the tiles of {@code least} or more may add up to {@code total}; both are powers of two from 2
     * up. True is always allowed, but a truthful false lets the pruned search drop the whole batch.
     */
    default boolean mayTotal(int slot, long least, long total) {
        return true;
    }

    /** Plays a move from one slot to another, as {@link #move} does, and tells whether it changed the board. */
    default boolean tryMove(int size, int from, int to, Direction direction) {
        if (from == to) {
            long[][] before = Tiles.read(this, size, from);
            move(from, to, direction);
            return !Arrays.deepEquals(before, Tiles.read(this, size, to));
        }
        move(from, to, direction);
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (tile(from, 0, row, column) != tile(to, 0, row, column)) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * Writes a tile into an empty cell.
     *
     * @throws BadInputException if the cell is taken, or the tile is no power of two from 2 to the kernel's limit
     */
    default void place(int size, int slot, int row, int column, long tile) {
        long[][] tiles = Tiles.read(this, size, slot);
        tiles[row][column] = tile;
        load(slot, List.of(Board.of(tiles)));
    }

    /** As {@link #place}, into the empty cell with this index. Empty cells count from 0, row after row. */
    default void placeInEmpty(int size, int slot, int index, long tile) {
        int seen = 0;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                seen += tile(slot, 0, row, column) == 0 ? 1 : 0;
                if (seen > index && index >= 0) {
                    place(size, slot, row, column, tile);
                    return;
                }
            }
        }
        throw Limits.outside("empty cell", index, seen);
    }

    /** How many cells hold no tile. */
    default int emptyCells(int size, int slot) {
        int empty = 0;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                empty += tile(slot, 0, row, column) == 0 ? 1 : 0;
            }
        }
        return empty;
    }

    /**
     * The score of a game that merged these tiles together from 2s: a tile 2^e counts (e - 1) × 2^e. A merge raises
     * this by the value of its new tile, so moves need not keep a score.
     */
    default long points(int size, int slot) {
        long points = 0;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                points += Tiles.points(tile(slot, 0, row, column));
            }
        }
        return points;
    }

    /**
     * Copies the board in slot {@code from} of another workspace of the same size into slot {@code to} of this one. The
     * source may be of any class, so an override leaves those that it does not know to this default.
     */
    default void copy(int size, Workspace source, int from, int to) {
        load(to, List.of(Board.of(Tiles.read(source, size, from))));
    }
}
