package merge2048.harness;

import java.util.List;
import merge2048.board.Board;
import merge2048.check.KernelCheck;
import merge2048.errors.Failure;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;
import merge2048.search.Search;
import merge2048.usercode.Code;
import org.jspecify.annotations.Nullable;

/**
 * A kernel that keeps the workspace which is timed, so that the check afterwards meets the very objects and the compiled
 * code that were timed.
 */
final class TimedKernel extends UnlockedKernel {
    /** What {@link KernelCheck} needs. */
    private static final int FEWEST_SLOTS = 3;

    /** Wide checks are made in a JVM of their own, before the run. */
    private static final int BOARDS_TO_CHECK = 4;

    private final int size;
    private @Nullable Workspace timed;

    TimedKernel(Code code, int size) {
        super(code);
        this.size = size;
    }

    @Override
    public Workspace open(int boardSize, int slots) {
        if (boardSize != size) { // for a smaller counterexample
            return super.open(boardSize, slots);
        }
        if (timed == null) {
            timed = super.open(size, Math.max(slots, FEWEST_SLOTS));
        }
        return timed;
    }

    /** Compares whole boards with the rules, and throws a {@link Failure} if they differ. */
    void check(List<Board> boards) {
        KernelCheck.check(this, boards.stream().limit(BOARDS_TO_CHECK).toList()).ifPresent(mismatch -> {
            throw wentWrong(mismatch.toString());
        });
    }

    /** Compares the answer of a timed search with that of another kernel. */
    void checkAnswer(Board board, int depth, long answer) {
        MergeKernel other = Kernels.named(name().equals("swar") ? "onepass" : "swar");
        long expected = Search.PRUNED.solve(other, board, depth);
        if (answer != expected) {
            throw wentWrong("# it answered " + answer + ", not " + expected + ", for\n" + board);
        }
    }

    static Failure wentWrong(String evidence) {
        return new Failure("it broke the rules while it was timed\n" + evidence);
    }
}
