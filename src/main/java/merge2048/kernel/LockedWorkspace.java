package merge2048.kernel;

import java.util.List;
import merge2048.board.Board;
import merge2048.board.Direction;

/** Passes on each call that a {@link Game} makes, under the lock of {@link MergeKernel#isThreadSafe()}. */
@SuppressWarnings("LockOnNonEnclosingClassLiteral") // games and searches share the lock that MergeKernel names
final class LockedWorkspace implements Workspace {
    private final Workspace boards;

    LockedWorkspace(MergeKernel kernel, int size, int slots) {
        synchronized (MergeKernel.class) {
            boards = kernel.open(size, slots);
        }
    }

    @Override
    public void load(int slot, List<Board> batch) {
        synchronized (MergeKernel.class) {
            boards.load(slot, batch);
        }
    }

    @Override
    public void move(int from, int to, Direction direction) {
        synchronized (MergeKernel.class) {
            boards.move(from, to, direction);
        }
    }

    @Override
    public long tile(int slot, int lane, int row, int column) {
        synchronized (MergeKernel.class) {
            return boards.tile(slot, lane, row, column);
        }
    }

    @Override
    public long largest(int slot) {
        synchronized (MergeKernel.class) {
            return boards.largest(slot);
        }
    }

    @Override
    public boolean tryMove(int size, int from, int to, Direction direction) {
        synchronized (MergeKernel.class) {
            return boards.tryMove(size, from, to, direction);
        }
    }

    @Override
    public void place(int size, int slot, int row, int column, long tile) {
        synchronized (MergeKernel.class) {
            boards.place(size, slot, row, column, tile);
        }
    }

    @Override
    public void placeInEmpty(int size, int slot, int index, long tile) {
        synchronized (MergeKernel.class) {
            boards.placeInEmpty(size, slot, index, tile);
        }
    }

    @Override
    public int emptyCells(int size, int slot) {
        synchronized (MergeKernel.class) {
            return boards.emptyCells(size, slot);
        }
    }

    @Override
    public long points(int size, int slot) {
        synchronized (MergeKernel.class) {
            return boards.points(size, slot);
        }
    }

    /** A workspace may look for its own class in the source, so it gets the real one. */
    @Override
    public void copy(int size, Workspace source, int from, int to) {
        synchronized (MergeKernel.class) {
            boards.copy(size, source instanceof LockedWorkspace locked ? locked.boards : source, from, to);
        }
    }
}
