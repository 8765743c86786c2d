package merge2048.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.kernel.MergeKernel;

/**
 * Holds a kernel to the {@link Rules}. It compares whole boards, never answers: a kernel that mirrors every line still
 * finds the right answer to every search.
 */
public final class KernelCheck {
    private KernelCheck() {}

    /**
     * The wide check: every short line, and seeded boards of every size up to 20 and some beyond, from empty to full,
     * with tiles up to the kernel's limit.
     *
     * @return the first wrong move, on as small a board as still shows it
     * @throws BadInputException if the kernel is unavailable
     */
    public static Optional<Mismatch> check(MergeKernel kernel) {
        return check(kernel, Samples.upTo(kernel.maxSize(), kernel.maxTile()));
    }

    /**
     * The same check on the given boards, passing over those past the kernel's limits.
     *
     * @throws BadInputException if the kernel can take none of them
     */
    public static Optional<Mismatch> check(MergeKernel kernel, List<Board> boards) {
        Map<Integer, List<Board>> bySize = new TreeMap<>();
        String refusal = "was given no board";
        for (Board board : boards) {
            Optional<String> refused = kernel.refusal(board, 1);
            refusal = refused.orElse(refusal);
            if (refused.isEmpty()) {
                bySize.computeIfAbsent(board.size(), size -> new ArrayList<>()).add(board);
            }
        }
        if (bySize.isEmpty()) {
            throw new BadInputException("kernel " + kernel.name() + " " + refusal);
        }
        for (List<Board> same : bySize.values()) {
            Trial trial = new Trial(kernel, same.get(0).size());
            // A batch of one board, then full batches, then whatever is left.
            for (int first = 0, count = 1; first < same.size(); first += count, count = kernel.width()) {
                Optional<Mismatch> wrong = trial.play(same.subList(first, Math.min(first + count, same.size())));
                if (wrong.isPresent()) {
                    return Optional.of(shrink(kernel, wrong.get()));
                }
            }
        }
        return Optional.empty();
    }

    private static Mismatch shrink(MergeKernel kernel, Mismatch found) {
        Optional<Mismatch> next = replay(kernel, Stream.of(found.input()), found);
        Mismatch smallest = found.noting("but only in a batch or after other moves");
        while (next.isPresent()) {
            smallest = next.get();
            next = replay(kernel, simpler(smallest.input()), smallest);
        }
        return smallest;
    }

    private static Optional<Mismatch> replay(MergeKernel kernel, Stream<Board> boards, Mismatch like) {
        return boards.filter(board -> kernel.refusal(board, 1).isEmpty())
                .flatMap(board -> new Trial(kernel, board.size()).play(board, like.direction()).stream())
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
