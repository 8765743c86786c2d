package merge2048.search;

import java.util.Locale;
import merge2048.board.BadInputException;
import merge2048.board.Board;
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
     * Solves one board. Any number of threads may call this at once.
     *
     * @throws BadInputException if the depth, the board or the tree is past a limit
     */
    public long solve(MergeKernel kernel, Board board, int depth) {
        Solver.admit(kernel, board, depth);
        return solver(kernel, board.size(), depth).solve(board);
    }

    /**
     * Sets memory aside once, to solve many boards of one size on one thread.
     *
     * @throws BadInputException if the depth, the size or the tree is past a limit
     */
    public Solver solver(MergeKernel kernel, int size, int depth) {
        return switch (this) {
            case DFS -> new DepthFirst(kernel, size, depth);
            case BFS -> new BreadthFirst(kernel, size, depth);
            case PRUNED -> new Pruned(kernel, size, depth);
        };
    }

    /** The name in lower case, as commands take it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
