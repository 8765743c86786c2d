package merge2048.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.check.Rules;
import merge2048.kernel.MergeKernel;

/** Ways to find the largest tile that at most so many moves can make. All give the same answer, with every kernel. */
public enum Search {
    /** The full tree, depth first, with one batch of boards per level. No move is skipped. */
    DFS,
    /** The full tree, level by level, all of it in memory. No move is skipped. */
    BFS,
    /** The same answer by sound shortcuts. */
    PRUNED;

    /** The most moves that a search looks ahead. */
    public static final int MAX_DEPTH = 12;

    /**
     * Solves one board. Any number of threads may call this at once; they take turns unless the kernel is
     * {@linkplain MergeKernel#isThreadSafe() thread-safe}.
     *
     * @throws BadInputException if the depth, the board or the tree is past a limit
     */
    public long solve(MergeKernel kernel, Board board, int depth) {
        Solver.admit(kernel, board, depth);
        return solver(kernel, board.size(), depth).solve(board);
    }

    /**
     * Solves one board on at most so many threads, and no more than there are processors. The calling thread is one of
     * them, and works alone on a short search. The others have ended when this returns, or throws what the kernel threw.
     * A kernel that is not {@linkplain MergeKernel#isThreadSafe() thread-safe} gets the calling thread alone.
     *
     * @throws BadInputException if there is no thread, or the depth, the board or the tree is past a limit
     */
    public long solve(MergeKernel kernel, Board board, int depth, int threads) {
        if (threads < 1) {
            throw new BadInputException("a search needs 1 thread or more, not " + threads);
        }
        if (!kernel.isThreadSafe()) {
            return solve(kernel, board, depth);
        }
        Solver.admit(kernel, board, depth);
        int useful = Math.min(threads, Runtime.getRuntime().availableProcessors());
        return new Team(this, kernel, board, depth, useful).solve();
    }

    /**
     * A shortest sequence of moves that makes the tile that {@code solve} finds; empty if the board already has it. Of
     * several, this is the first in the order of {@link Direction}.
     *
     * @throws BadInputException if the depth, the board or the tree is past a limit
     * @throws IllegalStateException if the kernel reaches a tile that the rules cannot
     */
    public List<Direction> bestMoves(MergeKernel kernel, Board board, int depth) {
        long best = solve(kernel, board, depth);
        int length = 0;
        while (length < depth && solve(kernel, board, length) < best) {
            length++;
        }
        List<Direction> moves = new ArrayList<>();
        Board position = board;
        for (int left = length - 1; left >= 0; left--) {
            Direction move = toward(best, kernel, position, left);
            moves.add(move);
            position = Rules.move(position, move);
        }
        return List.copyOf(moves);
    }

    /** The first move after which a tile is still within reach. */
    private Direction toward(long tile, MergeKernel kernel, Board board, int movesAfter) {
        Solver solver = solver(kernel, board.size(), movesAfter);
        for (Direction move : Direction.values()) {
            if (solver.solve(Rules.move(board, move)) >= tile) {
                return move;
            }
        }
        throw new IllegalStateException("kernel " + kernel.name() + " reached " + tile + ", but the rules cannot");
    }

    /**
     * Sets memory aside once, to solve many boards of one size on one thread.
     *
     * @throws BadInputException if the depth, the size or the tree is past a limit
     */
    public Solver solver(MergeKernel kernel, int size, int depth) {
        return solver(kernel, size, depth, 1);
    }

    /** A solver for one of so many threads that share a board. */
    Solver solver(MergeKernel kernel, int size, int depth, int threads) {
        return switch (this) {
            case DFS -> new DepthFirst(kernel, size, depth, threads);
            case BFS -> new BreadthFirst(kernel, size, depth, threads);
            case PRUNED -> new Pruned(kernel, size, depth);
        };
    }

    /** The name in lower case, as commands take it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
