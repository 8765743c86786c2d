package merge2048.usercode.program;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.kernel.Kernels;
import merge2048.search.Search;
import merge2048.search.Solver;

/** The right answers, from solvers that are kept for each size and depth. It belongs to one thread. */
final class Answers {
    private record Shape(int size, int depth) {}

    private final Map<Shape, Solver> solvers = new HashMap<>();

    long of(Board board, int depth) {
        return solvers.computeIfAbsent(
                        new Shape(board.size(), depth),
                        shape -> Search.PRUNED.solver(Kernels.named("swar"), shape.size, shape.depth))
                .solve(board);
    }

    boolean reaches(Board board, int depth, long tile) {
        return board.ceiling(depth) >= tile && of(board, depth) >= tile;
    }

    static List<Direction> moves(Board board, int depth) {
        return Search.PRUNED.bestMoves(Kernels.named("swar"), board, depth);
    }
}
