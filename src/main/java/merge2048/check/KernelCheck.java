package merge2048.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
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
     * The wide check, at every size up to 20 that the kernel takes and at some beyond: every short line; lone tiles; a
     * lone merge at every place of every line; boards from empty to full, with tiles up to the kernel's limit; and the
     * methods that serve a game.
     *
     * @return the first wrong move, on as small a board as still shows it. Its text says what to change if the
     *     kernel is right but for a limit that it does not declare, a new tile, or old tiles in its target slot.
     * @throws BadInputException if the kernel is unavailable or takes no size
     */
    public static Optional<Mismatch> check(MergeKernel kernel) {
        return check(kernel, () -> kernel);
    }

    /**
     * The wide check, which also plays a wrong move again on a new instance of the kernel. If the move is right there,
     * the text says that the kernel keeps state.
     *
     * @param fresh makes an instance that has played no move, and shares no field with one that has
     */
    public static Optional<Mismatch> check(MergeKernel kernel, Supplier<MergeKernel> fresh) {
        int[] sizes = Samples.sizes(kernel);
        Optional<String> unavailable = sizes.length == 0 ? Optional.of("takes no size") : kernel.unavailable();
        if (unavailable.isPresent()) {
            throw refused(kernel, unavailable.get());
        }
        for (int size : sizes) {
            SizeCheck check = new SizeCheck(kernel, size);
            Optional<Mismatch> wrong = check.wrongMove().or(check::wrongGameCall);
            if (wrong.isPresent()) {
                return Optional.of(new Hints(kernel, fresh).explain(Shrinker.shrink(kernel, wrong.get()), size));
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
        for (Board board : Samples.taken(kernel, boards)) {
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
            return Optional.of(new Hints(kernel, () -> kernel).withCause(Shrinker.shrink(kernel, found.mismatch)));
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

    private static BadInputException refused(MergeKernel kernel, String reason) {
        return new BadInputException("kernel " + kernel.name() + " " + reason);
    }
}
