package merge2048.check;

import merge2048.board.Board;
import merge2048.kernel.MergeKernel;

/** Values for a kernel's {@code minSize()}, {@code maxSize()} and {@code maxTile()}. */
record KernelLimits(int minSize, int maxSize, long maxTile) {
    /** What the kernel declares, as far as a {@link Board} can reach it. */
    static KernelLimits of(MergeKernel kernel) {
        return new KernelLimits(
                Math.max(kernel.minSize(), 1),
                Math.min(kernel.maxSize(), Board.MAX_SIZE),
                Long.highestOneBit(Math.min(kernel.maxTile(), Board.MAX_TILE)));
    }

    /** The size within these limits that is nearest to the 4×4 of the real game. */
    int usualSize() {
        return Math.max(minSize, Math.min(4, maxSize));
    }
}
