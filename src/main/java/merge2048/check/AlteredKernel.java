package merge2048.check;

import java.util.Optional;
import merge2048.board.Board;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * A kernel as it would be if its author followed a hint, so that the hint can be tried before it is given.
 *
 * @param limits what it would declare
 * @param mended the slip that it would no longer make, if any
 */
record AlteredKernel(
        MergeKernel kernel, KernelLimits limits, @Nullable Slip mended) implements MergeKernel {
    @Override
    public String name() {
        return kernel.name();
    }

    @Override
    public int width() {
        return kernel.width();
    }

    @Override
    public int minSize() {
        return limits.minSize();
    }

    @Override
    public int maxSize() {
        return limits.maxSize();
    }

    @Override
    public long maxTile() {
        return limits.maxTile();
    }

    @Override
    public Optional<String> refusal(Board board, int moves) {
        return MergeKernel.super.refusal(board, moves).or(() -> kernel.refusal(board, moves));
    }

    @Override
    public Workspace open(int size, int slots) {
        Workspace boards = kernel.open(size, slots);
        return mended == null ? boards : new MendedWorkspace(boards, size, width(), mended);
    }
}
