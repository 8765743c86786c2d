package merge2048.harness;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.List;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * One operation is one move of one board that is already in the kernel's layout. No move waits for the one before, so this
 * is throughput, as when an engine tries the moves of many positions. A wide kernel pays for a whole batch to move one board.
 */
@OutputTimeUnit(NANOSECONDS)
public class MoveBenchmark extends KernelBenchmark {
    /** Moves per call. JMH's loop costs about as much as one move by table, so it is spread over many. */
    private static final int BLOCK = 64;

    private static final Direction[] DIRECTIONS = Direction.values();

    @Param("4")
    int size;

    @Param("played")
    String workload;

    Workspace boards;
    /** The slots before this one hold the pool, and this one takes the results. */
    int spare;

    private int next;
    private int pass;

    @Setup
    public void setUp() {
        Assignment assignment = assignment(workload, size, 0);
        List<Board> pool = assignment.pool().boards();
        MergeKernel timed = assignment.kernel().create();
        // A wide kernel's slots are as many times larger, and it has no branches to learn, so it gets fewer of them.
        List<Board> used = pool.subList(0, Math.max(pool.size() / timed.width(), Math.min(pool.size(), BLOCK)));
        spare = (used.size() + BLOCK - 1) / BLOCK * BLOCK;
        boards = checked(timed, used).open(size, spare + 1);
        for (int slot = 0; slot < spare; slot++) {
            boards.load(slot, List.of(used.get(slot % used.size())));
        }
    }

    /** Each result is stored in the spare slot, on the heap, where the JIT cannot discard it. */
    @Benchmark
    @OperationsPerInvocation(BLOCK)
    public void move() {
        Workspace workspace = boards;
        int first = next;
        int to = spare;
        int shift = pass; // each pass over the pool gives a board its next direction
        for (int from = first; from < first + BLOCK; from++) {
            workspace.move(from, to, DIRECTIONS[(from + shift) & 3]);
        }
        next = first + BLOCK == to ? 0 : first + BLOCK;
        pass = next == 0 ? shift + 1 : shift;
    }
}
