package merge2048.cli;

import java.util.Locale;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.check.Rules;
import merge2048.input.Failure;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.run.Child;
import merge2048.search.Search;
import merge2048.search.Solver;
import org.jspecify.annotations.Nullable;

/** Answers a stream of boards, moving on to kernels that start slower and run faster as the work adds up. */
final class Solving {
    // Work is counted in cells moved. Each figure is about where the next kernel has repaid its warm-up.
    private static final double SWAR_REPAID = 1e7;
    private static final double VECTOR_REPAID = 4e9;

    /** Below this depth most of a batch's 64 lanes would repeat each other. */
    private static final int SHALLOWEST_BATCH = 3;

    private record Setup(String kernel, int size) {}

    private final Search search;
    private final int depth;
    private double work;
    private boolean batches;
    private @Nullable Setup setup;
    private @Nullable Solver solver;

    Solving(Search search, int depth) {
        this.search = search;
        this.depth = depth;
    }

    /** The fastest kernel in this JVM for the work so far and this board. onepass takes every board. */
    MergeKernel pick(Board board) {
        // Shortcuts leave about three moves of four, and far fewer on a small board, where batches cannot use them.
        work += board.size() * board.size() * Math.pow(search == Search.PRUNED ? 3 : 4, depth);
        MergeKernel swar = Kernels.named("swar");
        MergeKernel vector = Kernels.named("vector");
        batches = depth >= SHALLOWEST_BATCH && swar.refusal(board, depth).isEmpty();
        if (batches && vector.unavailable().isEmpty() && (repaysVector() || Child.isThisJvm())) {
            return vector;
        }
        return batches && (work > SWAR_REPAID || search == Search.BFS) ? swar : Kernels.named("onepass");
    }

    boolean repaysVector() {
        return batches && work > VECTOR_REPAID;
    }

    String answer(MergeKernel kernel, Board board, boolean showMoves) {
        Setup needed = new Setup(kernel.name(), board.size());
        if (solver == null || !needed.equals(setup)) {
            solver = null; // a breadth-first tree may not fit twice
            solver = search.solver(kernel, board.size(), depth);
            setup = needed;
        }
        long best = solver.solve(board);
        StringBuilder text = new StringBuilder().append(best).append('\n');
        if (showMoves) {
            appendMoves(kernel, board, best, text);
        }
        return text.toString();
    }

    /** Finds the least depth that reaches the answer, then at each step a move that keeps it within reach. */
    private void appendMoves(MergeKernel kernel, Board start, long best, StringBuilder text) {
        int moves = 0;
        while (moves < depth && Search.PRUNED.solve(kernel, start, moves) < best) {
            moves++;
        }
        Board board = start;
        for (int move = 1; move <= moves; move++) {
            Direction direction = toward(kernel, board, best, moves - move);
            board = Rules.move(board, direction);
            text.append("# move ")
                    .append(move)
                    .append(": ")
                    .append(direction.name().toLowerCase(Locale.ROOT));
            text.append('\n').append(board);
        }
    }

    private static Direction toward(MergeKernel kernel, Board board, long best, int movesAfter) {
        for (Direction direction : Direction.values()) {
            if (Search.PRUNED.solve(kernel, Rules.move(board, direction), movesAfter) >= best) {
                return direction;
            }
        }
        throw new Failure("kernel " + kernel.name() + " reached " + best + ", but the rules cannot; try verify");
    }
}
