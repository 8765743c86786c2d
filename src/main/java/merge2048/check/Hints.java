package merge2048.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.kernel.MergeKernel;

/**
 * Tells the author of a kernel that has failed the check what to change. A hint at a limit or at a {@link Slip} is given
 * only if the kernel, altered as the hint says, passes.
 */
final class Hints {
    private final MergeKernel kernel;
    private final KernelLimits declared;

    Hints(MergeKernel kernel) {
        this.kernel = kernel;
        declared = KernelLimits.of(kernel);
    }

    /** What to show for the first fault of the wide check: that fault or a more telling one, with any hints that hold. */
    Mismatch explain(Mismatch first, int firstWrongSize) {
        Optional<KernelLimits> limits = new LimitSearch(kernel, null, firstWrongSize).find();
        if (limits.isPresent()) {
            return withLimits(first, "It is right", limits.get());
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
        return withDirectionHint(showOther ? shrinkAtItsSize(wrongBoards.get(0)) : first);
    }

    /** A move that shows the slip, if the kernel has no other fault than that and limits that it does not declare. */
    private Optional<Mismatch> showSlip(Slip slip, int firstWrongSize) {
        return new LimitSearch(kernel, slip, firstWrongSize).find().flatMap(limits -> {
            SizeCheck check = new SizeCheck(new AlteredKernel(kernel, limits, null), limits.usualSize());
            return check.wrongMove()
                    .filter(Mismatch::hasExtraTiles)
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

    /**
     * Says so if the kernel did not move at all, or moved in another direction. The smallest board may fit either by
     * chance, so the kernel must do the same on a board that each direction changes in its own way.
     */
    Mismatch withDirectionHint(Mismatch wrong) {
        int size = Math.max(wrong.input().size(), declared.usualSize());
        Board telling = Grids.board(size, (row, column) -> row == 0 || column == 0 ? 2 : 4 * ((row + column) % 2));
        Optional<Mismatch> again = size == 1 ? Optional.empty() : Shrinker.replay(kernel, telling, wrong.direction());
        Predicate<UnaryOperator<Board>> bothGive =
                move -> wrong.gave(move) && again.isPresent() && again.get().gave(move);
        if (bothGive.test(board -> board)) {
            return wrong.withHint("The board did not change at all. A GridKernel must write its move into the array.");
        }
        for (Direction other : Direction.values()) {
            if (other != wrong.direction() && bothGive.test(board -> Rules.move(board, other))) {
                return wrong.withHint(
                        "This is what moving " + Mismatch.word(other) + " gives. Are the directions mixed up?");
            }
        }
        return wrong;
    }
}
