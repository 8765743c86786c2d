package merge2048.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.kernel.MergeKernel;

/** Finds as simple a board as still shows a fault. */
final class Shrinker {
    private Shrinker() {}

    /** Shrinks a fault within the kernel's limits, if one move in a new workspace shows it. */
    static Mismatch shrink(MergeKernel kernel, Mismatch found) {
        // The move that went wrong may only have shown the harm that an earlier one did to the source slot.
        for (Direction direction : Direction.values()) {
            Optional<Mismatch> alone = replay(kernel, found.input(), direction);
            if (alone.isPresent()) {
                Board smallest = shrink(
                        found.input(), board -> replay(kernel, board, direction).isPresent());
                return replay(kernel, smallest, direction).orElse(alone.get());
            }
        }
        return found;
    }

    /** Plays one move in a new workspace. */
    static Optional<Mismatch> replay(MergeKernel kernel, Board board, Direction direction) {
        return kernel.refusal(board, 1).isPresent()
                ? Optional.empty()
                : Mismatch.in(() -> new Trial(kernel, board).playOne(board, direction, 0));
    }

    /**
     * Goes round the edits until none of them keeps the fault. After a success it goes on from the same edit, since a try
     * may be costly and those before it have just failed.
     */
    static Board shrink(Board board, Predicate<Board> fails) {
        Board smallest = board;
        List<Supplier<Board>> edits = edits(smallest);
        int next = 0;
        int misses = 0;
        while (misses < edits.size()) {
            Board simpler = edits.get(next).get();
            if (!simpler.equals(smallest) && fails.test(simpler)) {
                next = simpler.size() < smallest.size() ? 0 : next;
                smallest = simpler;
                edits = edits(smallest);
                misses = 0;
            } else {
                next = (next + 1) % edits.size();
                misses++;
            }
        }
        return smallest;
    }

    /** Boldest first: without two edges, with smaller tiles, with an empty line, without inner lines, with a tile less. */
    private static List<Supplier<Board>> edits(Board board) {
        int size = board.size();
        int last = size - 1;
        List<Supplier<Board>> edits = new ArrayList<>();
        for (int corner = 0; corner < 4 && size > 1; corner++) {
            edits.add(without(board, corner / 2 * last, corner % 2 * last));
        }
        edits.add(() ->
                Grids.board(size, (row, column) -> board.tile(row, column) == 2 ? 2 : board.tile(row, column) / 2));
        for (int i = 0; i < size; i++) {
            int line = i;
            edits.add(emptied(board, (row, column) -> row == line));
            edits.add(emptied(board, (row, column) -> column == line));
        }
        for (int line = 1; line < last; line++) {
            for (int edge : new int[] {0, last}) {
                edits.add(without(board, line, edge));
                edits.add(without(board, edge, line));
            }
            edits.add(without(board, line, line));
        }
        for (int i = 0; i < size * size; i++) {
            int cell = i;
            edits.add(emptied(board, (row, column) -> row * size + column == cell));
        }
        return edits;
    }

    private static Supplier<Board> emptied(Board board, BiPredicate<Integer, Integer> cells) {
        return () -> Grids.board(board.size(), (row, column) -> cells.test(row, column) ? 0 : board.tile(row, column));
    }

    private static Supplier<Board> without(Board board, int lostRow, int lostColumn) {
        return () -> Grids.board(
                board.size() - 1,
                (row, column) -> board.tile(row < lostRow ? row : row + 1, column < lostColumn ? column : column + 1));
    }
}
