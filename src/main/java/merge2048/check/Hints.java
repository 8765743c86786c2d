package merge2048.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.kernel.MergeKernel;

/**
 * Tells the author of a kernel that has failed the check what to change. A hint at a limit or at a {@link Slip} is given
 * only if the kernel, altered as the hint says, passes.
 */
final class Hints {
    private static final String AFTER_OTHER_MOVES = ", but only after other moves";

    private final MergeKernel kernel;
    private final Supplier<MergeKernel> fresh;
    private final KernelLimits declared;

    /** {@code fresh} makes an instance of the kernel that has played no move. */
    Hints(MergeKernel kernel, Supplier<MergeKernel> fresh) {
        this.kernel = kernel;
        this.fresh = fresh;
        declared = KernelLimits.of(kernel);
    }

    /** What to show for the first fault of the wide check: that fault or a more telling one, with any hints that hold. */
    Mismatch explain(Mismatch first, int firstWrongSize) {
        Optional<Mismatch> pastALimit = replayed(first)
                .flatMap(again -> new LimitSearch(kernel, null, firstWrongSize)
                        .find()
                        .map(limits -> withLimits(again, "It is right", limits)));
        if (pastALimit.isPresent()) {
            return pastALimit.get();
        }
        List<Mismatch> wrongBoards = LimitSearch.likelySizes(declared)
                .mapToObj(size -> new SizeCheck(kernel, size).wrongMove())
                .flatMap(Optional::stream)
                .filter(Mismatch::hasActualBoard)
                .toList();
        if (wrongBoards.stream().anyMatch(Mismatch::hasExtraTiles)) {
            for (Slip slip : Slip.values()) {
                Optional<Mismatch> shown = showSlip(slip, firstWrongSize);
                if (shown.isPresent()) {
                    return shown.get();
                }
            }
        }
        // A kernel for 4×4 throws on smaller boards. That would hide a wrong move at the size that it was written for.
        boolean threwOnSmallBoard = !first.hasActualBoard() && first.input().size() < declared.usualSize();
        boolean showOther = threwOnSmallBoard && !wrongBoards.isEmpty();
        return withCause(showOther ? shrinkAtItsSize(wrongBoards.get(0)) : first);
    }

    /** A move that shows the slip, if the kernel has no other fault than that and limits that it does not declare. */
    private Optional<Mismatch> showSlip(Slip slip, int firstWrongSize) {
        return new LimitSearch(kernel, slip, firstWrongSize).find().flatMap(limits -> {
            SizeCheck check = new SizeCheck(new AlteredKernel(kernel, limits, null), limits.usualSize());
            return check.wrongMove()
                    .filter(Mismatch::hasExtraTiles)
                    .map(wrong -> slip == Slip.OLD_TILES ? wrong.noting(AFTER_OTHER_MOVES) : wrong)
                    .map(wrong -> withLimits(wrong.withHint(slip.hint), "Apart from that, it is right", limits));
        });
    }

    private Mismatch shrinkAtItsSize(Mismatch wrong) {
        int size = wrong.input().size();
        return Shrinker.shrink(
                new AlteredKernel(kernel, new KernelLimits(size, size, declared.maxTile()), null), wrong);
    }

    /** Spells out the methods that declare the limits, where these differ from the declared ones. */
    private Mismatch withLimits(Mismatch wrong, String opening, KernelLimits found) {
        List<String> where = new ArrayList<>();
        List<String> methods = new ArrayList<>();
        if (found.minSize() != declared.minSize()) {
            methods.add("    public int minSize() { return " + found.minSize() + "; }");
        }
        if (found.maxSize() != declared.maxSize()) {
            methods.add("    public int maxSize() { return " + found.maxSize() + "; }");
        }
        if (!methods.isEmpty()) {
            boolean oneSize = found.minSize() == found.maxSize();
            where.add(
                    oneSize ? "at size " + found.minSize() : "at sizes " + found.minSize() + " to " + found.maxSize());
        }
        if (found.maxTile() != declared.maxTile()) {
            String suffix = found.maxTile() > Integer.MAX_VALUE ? "L" : "";
            methods.add("    public long maxTile() { return " + found.maxTile() + suffix + "; }");
            where.add("with tiles up to " + found.maxTile());
        }
        if (methods.isEmpty()) {
            return wrong;
        }
        String claim = opening + " " + String.join(", ", where) + ".";
        return wrong.withHint(claim + " If it is meant for no more than that, say so in the kernel's class:\n"
                + String.join("\n", methods));
    }

    /** What a new instance makes of a wrong move; empty if it plays it rightly. Any other call is not replayed. */
    private Optional<Mismatch> replayed(Mismatch wrong) {
        return wrong.isMove() ? Shrinker.replay(fresh.get(), wrong.input(), wrong.direction()) : Optional.of(wrong);
    }

    /** Says so if the kernel keeps state, mixes up its slots, does not move at all, or moves in another direction. */
    Mismatch withCause(Mismatch wrong) {
        return replayed(wrong).map(this::withDirectionHint).orElseGet(() -> withWhatItTakes(wrong));
    }

    /** Explains a move that a new instance plays rightly. */
    private Mismatch withWhatItTakes(Mismatch wrong) {
        Optional<Mismatch> inOtherSlots =
                Mismatch.in(() -> new Trial(fresh.get(), wrong.input()).playOne(wrong.input(), wrong.direction(), 1));
        if (inOtherSlots.isPresent()) {
            return inOtherSlots
                    .get()
                    .noting(", from slot 1 to slot 2")
                    .withHint(
                            "It plays this move rightly from slot 0 to slot 1. Does it use the slots that it is given?");
        }
        if (kernel.width() > 1
                && Shrinker.replay(kernel, wrong.input(), wrong.direction()).isEmpty()) {
            return wrong.noting(", but only in a batch or after other moves");
        }
        return wrong.noting(AFTER_OTHER_MOVES)
                .withHint(
                        "It plays this move rightly as its first. So it keeps state, such as flags that are never cleared.");
    }

    private Mismatch withDirectionHint(Mismatch wrong) {
        Direction asked = wrong.direction();
        if (!wrong.isMove() || wrong.gave(board -> Rules.move(board, asked))) {
            return wrong;
        }
        // The smallest board may fit a hint by chance, so many other boards must fit it too.
        int size = wrong.input().size();
        List<Board> boards = Stream.of(size, Math.max(size, declared.usualSize()))
                .distinct()
                .flatMap(each -> Samples.taken(kernel, Samples.smallTiles(each)).stream())
                .toList();
        Predicate<Direction> doesNothing = direction -> givesOnAll(boards, direction, board -> board);
        if (wrong.gave(board -> board) && doesNothing.test(asked)) {
            return wrong.withHint(
                    Stream.of(Direction.values()).allMatch(doesNothing)
                            ? "The board did not change at all, in any direction. Is the move made on a copy, which is then lost?"
                            : "Moving " + Mismatch.word(asked)
                                    + " changed none of the boards tried. Is that direction left out?");
        }
        for (Direction other : Direction.values()) {
            UnaryOperator<Board> otherMove = board -> Rules.move(board, other);
            if (wrong.gave(otherMove) && givesOnAll(boards, asked, otherMove)) {
                return wrong.withHint(
                        "This is what moving " + Mismatch.word(other) + " gives. Are the directions mixed up?");
            }
        }
        return wrong;
    }

    /** Whether the kernel's move in this direction makes of each board what the function does. */
    private boolean givesOnAll(List<Board> boards, Direction direction, UnaryOperator<Board> move) {
        return boards.stream()
                .allMatch(board -> Shrinker.replay(kernel, board, direction)
                        .map(wrong -> wrong.gave(move))
                        .orElseGet(() -> Rules.move(board, direction).equals(move.apply(board))));
    }
}
