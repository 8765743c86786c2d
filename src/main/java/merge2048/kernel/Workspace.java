package merge2048.kernel;

import java.util.List;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.board.Direction;

/**
 * A kernel's memory for one search, on one thread: numbered <em>slots</em>, each a batch of {@link MergeKernel#width()}
 * boards, one per <em>lane</em>.
 *
 * <p>A slot is loaded or moved into before it is read. A move leaves the boards of every slot but its target as they
 * were, and allocates nothing.
 *
 * <p>No workspace of this library, a {@link GridKernel}'s included, gives a wrong board in silence. It may move a slot
 * onto itself. It refuses a slot, lane, row or column out of range with an {@link IndexOutOfBoundsException}, a null
 * with a {@link NullPointerException}, and the rest as each method says. A refused call changes no board.
 *
 * <p>A workspace of your own need do none of that: searches and checks keep to the kernel's limits, and move from one
 * slot to another.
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
     * Plays {@code directions[i]} in lane {@code i}. This is how a search fills a batch from one board, so a kernel wider
     * than 1 must override it.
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
}
