package merge2048.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.kernel.MergeKernel;

/** Finds as simple a board as still shows a wrong move, within the kernel's limits. */
final class Shrinker {
    private Shrinker() {}

    static Mismatch shrink(MergeKernel kernel, Mismatch found) {
        // The move that went wrong may only have shown the harm that an earlier one did to the source slot.
        Optional<Mismatch> next = Stream.of(Direction.values())
                .flatMap(direction -> replay(kernel, Stream.of(found.input()), direction).stream())
                .findFirst();
        Mismatch smallest = found.noting(", but only in a batch or after other moves");
        while (next.isPresent()) {
            smallest = next.get();
            next = replay(kernel, simpler(smallest.input()), smallest.direction());
        }
        return smallest;
    }

    private static Optional<Mismatch> replay(MergeKernel kernel, Stream<Board> boards, Direction direction) {
        return boards.filter(board -> kernel.refusal(board, 1).isEmpty())
                .flatMap(board -> Mismatch.in(() -> new Trial(kernel, board).playOne(board, direction)).stream())
                .findFirst();
    }

    /** Boldest first: without a row and a column, with an empty row or column, with smaller tiles, with one less. */
    private static Stream<Board> simpler(Board board) {
        int size = board.size();
        List<Grids.Tiles> edits = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            int line = i;
            edits.add((row, column) -> row == line ? 0 : board.tile(row, column));
            edits.add((row, column) -> column == line ? 0 : board.tile(row, column));
        }
        edits.add((row, column) -> board.tile(row, column) == 2 ? 2 : board.tile(row, column) / 2);
        for (int i = 0; i < size * size; i++) {
            int cell = i;
            if (board.tile(cell / size, cell % size) != 0) {
                edits.add((row, column) -> row * size + column == cell ? 0 : board.tile(row, column));
            }
        }
        Stream<Board> smaller = IntStream.range(0, size == 1 ? 0 : 2 * size)
                .mapToObj(i -> {
                    int line = i / 2;
                    int other = i % 2 == 0 ? 0 : size - 1;
                    return Stream.of(without(board, line, other), without(board, other, line));
                })
                .flatMap(pair -> pair);
        return Stream.concat(smaller, edits.stream().map(edit -> Grids.board(size, edit)))
                .filter(candidate -> !candidate.equals(board));
    }

    private static Board without(Board board, int lostRow, int lostColumn) {
        return Grids.board(
                board.size() - 1,
                (row, column) -> board.tile(row < lostRow ? row : row + 1, column < lostColumn ? column : column + 1));
    }
}
