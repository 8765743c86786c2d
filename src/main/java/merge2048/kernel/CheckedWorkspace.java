package merge2048.kernel;

import java.util.List;
import java.util.Objects;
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
     * How much more any board here can take, at least, before its tiles add up to a tile past the limit. A move keeps
     * that sum, so moves look for an overflow only once this is negative.
     */
    private long room;

    CheckedWorkspace(MergeKernel kernel, int size, int slots) {
        this(kernel, size, slots, Board.MAX_TILE);
    }

    /** For a layout whose cells hold no more than {@code capacity}, whatever the kernel states. */
    CheckedWorkspace(MergeKernel kernel, int size, int slots, long capacity) {
        this.kernel = kernel;
        this.size = size;
        width = kernel.width();
        maxTile = Long.highestOneBit(Math.min(kernel.maxTile(), capacity));
        room = maxTile;
        Limits.check(kernel, kernel.sizeRefusal(size));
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
            checkSize(board.size());
            long ceiling = board.ceiling(Integer.MAX_VALUE); // more than half the sum of the tiles
            if (ceiling > maxTile) {
                Limits.checkTile(kernel, maxTile, board.largest());
            }
            room = Math.min(room, 2 * (maxTile - ceiling));
        }
    }

    /** The check of {@link #move}. */
    final void checkMove(int from, Direction direction) {
        Objects.requireNonNull(direction, "direction");
        if (room < 0 && holdsMaxTile(from)) {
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
        if (room < 0 && holdsMaxTile(from)) {
            for (int lane = 0; lane < width; lane++) {
                checkLane(from, lane, directions[lane]);
            }
        }
    }

    /** Whether some lane holds the largest tile allowed. */
    boolean holdsMaxTile(int slot) {
        return largest(slot) == maxTile;
    }

    private void checkLane(int slot, int lane, Direction direction) {
        if (Tiles.merges(this, size, slot, lane, direction, maxTile)) {
            throw Limits.overflow(kernel, maxTile, direction);
        }
    }

    /** The check of {@link #tile}. */
    final void checkCell(int lane, int row, int column) {
        Limits.checkIndex("lane", lane, width);
        Limits.checkIndex("row", row, size);
        Limits.checkIndex("column", column, size);
    }

    /** The check of every method that is told the size. */
    final void checkSize(int given) {
        Limits.checkSameSize("workspace", size, given);
    }

    /** The check of a method that writes a tile. */
    final void checkNewTile(int given, long tile) {
        checkSize(given);
        Limits.checkNewTile(kernel, maxTile, tile);
        if (room >= 0) {
            room -= tile;
        }
    }

    /** The check of {@link #copy}. */
    final void checkCopy(int given, Workspace source) {
        checkSize(given);
        if (source instanceof CheckedWorkspace other) {
            checkSize(other.size);
            room = Math.min(room, other.room);
        }
    }

    @Override
    public void moveEach(int from, int to, Direction[] directions) {
        checkMoveEach(from, directions);
        Workspace.super.moveEach(from, to, directions);
    }

    @Override
    public boolean tryMove(int size, int from, int to, Direction direction) {
        checkSize(size);
        return Workspace.super.tryMove(size, from, to, direction);
    }

    @Override
    public final void place(int size, int slot, int row, int column, long tile) {
        checkCell(0, row, column);
        checkNewTile(size, tile);
        Limits.checkEmpty(row, column, tile(slot, 0, row, column));
        write(slot, row, column, tile);
    }

    /** {@link #place}, after its checks. */
    void write(int slot, int row, int column, long tile) {
        Workspace.super.place(size, slot, row, column, tile);
    }

    @Override
    public void placeInEmpty(int size, int slot, int index, long tile) {
        checkSize(size);
        Workspace.super.placeInEmpty(size, slot, index, tile);
    }

    @Override
    public int emptyCells(int size, int slot) {
        checkSize(size);
        return Workspace.super.emptyCells(size, slot);
    }

    @Override
    public long points(int size, int slot) {
        checkSize(size);
        return Workspace.super.points(size, slot);
    }

    @Override
    public void copy(int size, Workspace source, int from, int to) {
        checkCopy(size, source);
        Workspace.super.copy(size, source, from, to);
    }
}
