package merge2048.solve;

import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.process.Jvm;
import merge2048.search.Search;

/**
 * Estimates how much work a {@code solve} has. A faster kernel and more threads take longer to start, so each is worth using
 * only from some amount of work on. The unit of work is about a nanosecond of warm {@code swar}.
 *
 * @param knownBytes the length of the input files, or 0 for a pipe
 */
public record WorkEstimate(Search search, int depth, long knownBytes) {
    private static final double LEAST_FOR_SWAR = 1e5;
    private static final double LEAST_FOR_SHARING_A_BOARD = 1e8;
    private static final double LEAST_FOR_A_BOARD_PER_THREAD = 5e8;
    private static final double LEAST_FOR_VECTOR = 3.5e9;
    private static final int BYTES_PER_CELL = 3;

    /** With fewer boards than this, a thread that has finished its last would wait too long for the others. */
    private static final int MANY_BOARDS = 8;

    /** Below this depth most of a batch's 64 lanes would repeat each other. */
    private static final int SHALLOWEST_BATCH = 3;

    /** The fastest kernel in this JVM for the work so far. Each of the three takes every board. */
    MergeKernel kernel(long cellsSeen) {
        MergeKernel vector = Kernels.named("vector");
        if (vector.unavailable().isEmpty() && isWorthVector(cellsSeen)) {
            return vector;
        }
        boolean batches = depth >= SHALLOWEST_BATCH && (work(cellsSeen) > LEAST_FOR_SWAR || search == Search.BFS);
        return Kernels.named(batches ? "swar" : "onepass");
    }

    public boolean isWorthVector(long cellsSeen) {
        return depth >= SHALLOWEST_BATCH && work(cellsSeen) > LEAST_FOR_VECTOR && Jit.OPTIMISES;
    }

    /** Asking takes a while, so it is done once, and only when it matters. */
    private static final class Jit {
        static final boolean OPTIMISES = Jvm.optimises();
    }

    /** Whether threads should each take boards of their own. A breadth-first tree may fill the heap alone. */
    boolean isWorthABoardPerThread(long cellsSeen, int size) {
        return search != Search.BFS
                && work(cellsSeen) > LEAST_FOR_A_BOARD_PER_THREAD
                && expectedCells(cellsSeen) >= (double) MANY_BOARDS * size * size;
    }

    /** Whether a single board is worth several threads. */
    boolean isWorthSharingABoard(int size) {
        return size * size * workPerCell() > LEAST_FOR_SHARING_A_BOARD;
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
