package merge2048.search;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;

/** A search with its memory, for one kernel, size and depth. It carries no answer over, and belongs to one thread. */
@SuppressWarnings("LockOnNonEnclosingClassLiteral") // games and searches share the lock that MergeKernel names
public abstract sealed class Solver permits DepthFirst, BreadthFirst, Pruned {
    private final MergeKernel kernel;
    final int size;
    final int depth;
    private final Progress alone = new Progress();
    private final List<Board> root = Arrays.asList(new Board[1]);

    Solver(MergeKernel kernel, int size, int depth) {
        checkDepth(depth);
        check(kernel, kernel.sizeRefusal(size));
        check(kernel, kernel.unavailable());
        this.kernel = kernel;
        this.size = size;
        this.depth = depth;
    }

    /**
     * The largest tile that the board can reach, or 0 if it is empty.
     *
     * @throws BadInputException if the board has another size, or may reach a tile that the kernel cannot hold
     */
    public final long solve(Board board) {
        if (board.size() != size) {
            throw new BadInputException("this solver takes size " + size + ", not " + board.size());
        }
        admit(kernel, board, depth);
        if (kernel.isThreadSafe()) {
            return searchAlone(board);
        }
        synchronized (MergeKernel.class) {
            return searchAlone(board);
        }
    }

    /** Opening may use a kernel's scratch memory too, so it takes the same lock as {@link #solve}. */
    final Workspace open(int slots) {
        if (kernel.isThreadSafe()) {
            return kernel.open(size, slots);
        }
        synchronized (MergeKernel.class) {
            return kernel.open(size, slots);
        }
    }

    private long searchAlone(Board board) {
        alone.reset();
        search(board, alone);
        return alone.best();
    }

    /** The board as a list that is used again, so that a solve allocates nothing. */
    final List<Board> asBatch(Board board) {
        root.set(0, board);
        return root;
    }

    /** Searches the parts of the tree that it can claim, and reports the tiles that it finds. */
    abstract void search(Board board, Progress progress);

    static void admit(MergeKernel kernel, Board board, int depth) {
        checkDepth(depth);
        check(kernel, kernel.refusal(board, depth));
    }

    private static void checkDepth(int depth) {
        if (depth < 0 || depth > Search.MAX_DEPTH) {
            throw new BadInputException("depth " + depth + " is not in 0 to " + Search.MAX_DEPTH);
        }
    }

    private static void check(MergeKernel kernel, Optional<String> refusal) {
        if (refusal.isPresent()) {
            throw new BadInputException("kernel " + kernel.name() + " " + refusal.get());
        }
    }
}
