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
    // Work is counted in units of about 2 ns on swar. Each figure is about where a kernel has repaid its slow start.
    private static final double SWAR_REPAID = 1e7;
    private static final double VECTOR_REPAID = 7e8;

    private static final int BYTES_PER_CELL = 3;

    /** Below this depth most of a batch's 64 lanes would repeat each other. */
    private static final int SHALLOWEST_BATCH = 3;

    private record Setup(String kernel, int size) {}

    private final Search search;
    private final int depth;
    private final double cellsExpected;
    private double cellsSeen;
    private @Nullable Setup setup;
    private @Nullable Solver solver;

    /** {@code bytes} is as much of the input as is known to come. */
    Solving(Search search, int depth, long bytes) {
        cellsExpected = (double) bytes / BYTES_PER_CELL;
        this.search = search;
        this.depth = depth;
    }

    /** The fastest kernel in this JVM for the work so far and this board. Each of the three takes every board. */
    MergeKernel pick(Board board) {
        cellsSeen += board.size() * board.size();
        boolean batches = depth >= SHALLOWEST_BATCH;
        MergeKernel vector = Kernels.named("vector");
        if (batches && vector.unavailable().isEmpty() && (repaysVector() || Child.isThisJvm())) {
            return vector;
        }
        return Kernels.named(batches && (work() > SWAR_REPAID || search == Search.BFS) ? "swar" : "onepass");
    }

    boolean repaysVector() {
        return depth >= SHALLOWEST_BATCH && work() > VECTOR_REPAID;
    }

    private double work() {
        double perCell = search == Search.PRUNED ? Math.pow(3, depth) : Math.pow(4, depth) / 3;
        return Math.max(cellsSeen, cellsExpected) * perCell;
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
