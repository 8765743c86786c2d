package merge2048.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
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
    /** The size of the real game. Nobody writes a kernel for smaller boards alone. */
    private static final int USUAL_SIZE = 4;

    private KernelCheck() {}

    /**
     * The wide check, at every size up to 20 that the kernel takes and at some beyond: every short line; lone tiles; a
     * lone merge at every place of every line; boards from empty to full, with tiles up to the kernel's limit; and the
     * methods that serve a game.
     *
     * @return the first wrong move, on as small a board as still shows it
     * @throws BadInputException if the kernel is unavailable or takes no size
     */
    public static Optional<Mismatch> check(MergeKernel kernel) {
        int[] sizes = Samples.sizes(kernel);
        Optional<String> unavailable = sizes.length == 0 ? Optional.of("takes no size") : kernel.unavailable();
        if (unavailable.isPresent()) {
            throw refused(kernel, unavailable.get());
        }
        for (int size : sizes) {
            Optional<Mismatch> wrong = checkSize(kernel, size, size == sizes[0]);
            if (wrong.isPresent()) {
                return Optional.of(hintAtLimits(kernel, wrong.get(), size, sizes));
            }
        }
        return Optional.empty();
    }

    /**
     * Checks moves on the given boards, passing over those past the kernel's limits.
     *
     * @throws BadInputException if the kernel can take none of them
     */
    public static Optional<Mismatch> check(MergeKernel kernel, List<Board> boards) {
        Map<Integer, List<Board>> bySize = new TreeMap<>();
        for (Board board : taken(kernel, boards)) {
            bySize.computeIfAbsent(board.size(), size -> new ArrayList<>()).add(board);
        }
        if (bySize.isEmpty()) {
            throw refused(
                    kernel,
                    boards.isEmpty()
                            ? "was given no board"
                            : kernel.refusal(boards.get(boards.size() - 1), 1).orElseThrow());
        }
        try {
            for (List<Board> same : bySize.values()) {
                new Trial(kernel, same.get(0)).playTwice(same);
            }
            return Optional.empty();
        } catch (Mismatch.Found found) {
            return Optional.of(Shrinker.shrink(kernel, found.mismatch));
        }
    }

    /**
     * Makes a board that fails some test of yours simpler, for as long as it still fails: smaller, with fewer tiles, and
     * with lower ones. The test may be given an empty board.
     *
     * @return the last board for which {@code fails} was true, or else the given one
     */
    public static Board shrink(Board board, Predicate<Board> fails) {
        return Shrinker.shrink(board, fails);
    }

    private static Optional<Mismatch> checkSize(MergeKernel kernel, int size, boolean smallest) {
        int top = Samples.topExponent(kernel);
        List<Board> lines = taken(kernel, Samples.lines(size, smallest));
        List<Board> small = taken(kernel, Samples.smallTiles(size));
        List<Board> large = taken(kernel, Samples.largeTiles(size, top));
        List<Board> everyTile = taken(kernel, Samples.everyTile(size, top));
        if (small.isEmpty()) {
            return Optional.empty(); // the kernel overrides refusal, and rules this size out
        }
        try {
            // Each kind in batches of its own, since a wide kernel may pick its code by the largest tile of a batch.
            Trial trial = new Trial(kernel, small.get(0));
            trial.playOnce(lines);
            trial.playTwice(small);
            trial.playTwice(large);
            trial.playOnce(everyTile);
            trial.playOnce(small.subList(0, 1)); // into slots that held large tiles
        } catch (Mismatch.Found found) {
            return Optional.of(Shrinker.shrink(kernel, found.mismatch));
        }
        List<Board> all =
                Stream.of(small, large, everyTile).flatMap(List::stream).toList();
        return Mismatch.in(() -> new GameTrial(kernel, size).play(all));
    }

    /** A kernel that fails only on the largest boards, or only on the smallest, may be meant for fewer sizes. */
    private static Mismatch hintAtLimits(MergeKernel kernel, Mismatch wrong, int size, int[] sizes) {
        int passed = IntStream.of(sizes).filter(smaller -> smaller < size).max().orElse(0);
        if (passed >= USUAL_SIZE && wrong.input().size() > passed) {
            return wrong.noting("\n# It passed up to " + passed + "×" + passed
                    + ". If it is not meant for larger boards, override maxSize() to say so.");
        }
        int largest = sizes[sizes.length - 1];
        boolean likely = kernel.minSize() <= 1 && size < largest && (size <= 2 || largest < Board.MAX_SIZE);
        return likely && checkSize(kernel, largest, false).isEmpty()
                ? wrong.noting("\n# It is right at size " + largest + ". If it is not meant for size " + size
                        + ", override minSize().")
                : wrong;
    }

    private static List<Board> taken(MergeKernel kernel, List<Board> boards) {
        List<Board> taken = new ArrayList<>();
        for (Board board : boards) {
            if (kernel.refusal(board, 1).isEmpty()) {
                taken.add(board);
            }
        }
        return taken;
    }

    private static BadInputException refused(MergeKernel kernel, String reason) {
        return new BadInputException("kernel " + kernel.name() + " " + reason);
    }
}
