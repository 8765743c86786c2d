package merge2048.solve;

import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.process.Jvm;
import merge2048.search.Search;

/**
 * How much work a {@code solve} has, and so which kernel and how many threads repay their start. The unit is about a
 * nanosecond of warm {@code swar}; each threshold is about where the slower start has been made up for.
 *
 * @param knownBytes as much of the input as is known to come
 */
public record WorkEstimate(Search search, int depth, long knownBytes) {
    private static final double SWAR_REPAID = 1e5;
    private static final double SHARING_A_BOARD_REPAID = 1e8;
    private static final double BOARD_EACH_REPAID = 5e8;
    private static final double VECTOR_REPAID = 3.5e9;
    private static final int BYTES_PER_CELL = 3;

    /** With fewer boards than this, a thread that has finished its last would wait too long for the others. */
    private static final int MANY_BOARDS = 8;

    /** Below this depth most of a batch's 64 lanes would repeat each other. */
    private static final int SHALLOWEST_BATCH = 3;

    /** The fastest kernel in this JVM for the work so far. Each of the three takes every board. */
    MergeKernel kernel(long cellsSeen) {
        MergeKernel vector = Kernels.named("vector");
        if (vector.unavailable().isEmpty() && repaysVector(cellsSeen)) {
            return vector;
        }
        boolean batches = depth >= SHALLOWEST_BATCH && (work(cellsSeen) > SWAR_REPAID || search == Search.BFS);
        return Kernels.named(batches ? "swar" : "onepass");
    }

    public boolean repaysVector(long cellsSeen) {
        return depth >= SHALLOWEST_BATCH && work(cellsSeen) > VECTOR_REPAID && Jit.OPTIMISES;
    }

    /** Asking takes a while, so it is done once, and only when it matters. */
    private static final class Jit {
        static final boolean OPTIMISES = Jvm.optimises();
    }

    /** Whether threads should each take boards of their own. A breadth-first tree may fill the heap alone. */
    boolean repaysBoardEach(long cellsSeen, int size) {
        return search != Search.BFS
                && work(cellsSeen) > BOARD_EACH_REPAID
                && expectedCells(cellsSeen) >= (double) MANY_BOARDS * size * size;
    }

    /** Whether a single board is worth several threads. */
    boolean repaysSharing(int size) {
        return size * size * workPerCell() > SHARING_A_BOARD_REPAID;
    }

    private double expectedCells(long cellsSeen) {
        return Math.max((double) cellsSeen, (double) knownBytes / BYTES_PER_CELL);
    }

    private double work(long cellsSeen) {
        return expectedCells(cellsSeen) * workPerCell();
    }

    private double workPerCell() {
        return search == Search.PRUNED ? Math.pow(3, depth) : Math.pow(4, depth) / 1.5;
    }
}
