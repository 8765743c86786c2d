package merge2048.kernel;

import java.util.List;
import java.util.Objects;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.board.Direction;

/**
 * The refusals that {@link Workspace} promises, for every workspace of this library. A method calls its check before it
 * writes anything. Slot numbers need none, since they index an array.
 */
abstract class CheckedWorkspace implements Workspace {
    final int size;
    private final MergeKernel kernel;
    private final int width;
    private final long maxTile;

    /**
     * Whether the tiles of some board here may add up to more than the largest tile allowed. A move keeps that sum, so
     * until then no move can pass the limit, and none has to look.
     */
    private boolean heavy;

    CheckedWorkspace(MergeKernel kernel, int size, int slots) {
        this(kernel, size, slots, Board.MAX_TILE);
    }

    /** For a layout whose cells hold no more than {@code capacity}, whatever the kernel states. */
    CheckedWorkspace(MergeKernel kernel, int size, int slots, long capacity) {
        this.kernel = kernel;
        this.size = size;
        width = kernel.width();
        maxTile = Long.highestOneBit(Math.min(kernel.maxTile(), capacity));
        Limits.checkSize(kernel, size);
        if (slots < 1) {
            throw Limits.refused(kernel, "needs 1 slot or more, not " + slots);
        }
    }

    /** The check of {@link #load}. */
    final void checkLoad(List<Board> boards) {
        if (boards.isEmpty() || boards.size() > width) {
            throw Limits.refused(kernel, "loads 1 to " + width + " boards at once, not " + boards.size());
        }
        for (int i = 0; i < boards.size(); i++) {
            Board board = boards.get(i);
            if (board.size() != size) {
                throw new BadInputException("this workspace takes size " + size + ", not " + board.size());
            }
            if (board.ceiling(Integer.MAX_VALUE) > maxTile) {
                Limits.checkTile(kernel, maxTile, board.largest());
                heavy = true;
            }
        }
    }

    /** The check of {@link #move}. */
    final void checkMove(int from, Direction direction) {
        Objects.requireNonNull(direction, "direction");
        if (heavy && largest(from) == maxTile) {
            for (int lane = 0; lane < width; lane++) {
                checkLane(from, lane, direction);
            }
        }
    }

    /** The check of {@link #moveEach}. */
    final void checkMoveEach(int from, Direction[] directions) {
        if (directions.length != width) {
            throw Limits.refused(kernel, "takes one direction per lane: " + width + ", not " + directions.length);
        }
        for (Direction direction : directions) {
            Objects.requireNonNull(direction, "direction");
        }
        if (heavy && largest(from) == maxTile) {
            for (int lane = 0; lane < width; lane++) {
                checkLane(from, lane, directions[lane]);
            }
        }
    }

    private void checkLane(int slot, int lane, Direction direction) {
        if (Limits.merges(this, size, slot, lane, direction, maxTile)) {
            throw Limits.overflow(kernel, maxTile, direction);
        }
    }

    /** The check of {@link #tile}. */
    final void checkCell(int lane, int row, int column) {
        Limits.checkIndex("lane", lane, width);
        Limits.checkIndex("row", row, size);
        Limits.checkIndex("column", column, size);
    }

    @Override
    public void moveEach(int from, int to, Direction[] directions) {
        checkMoveEach(from, directions);
        Workspace.super.moveEach(from, to, directions);
    }
}
