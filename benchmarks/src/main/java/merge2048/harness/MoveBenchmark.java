package merge2048.harness;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.board.Direction;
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
public class MoveBenchmark extends WarmBenchmark {
    /** The moves of one repeat. JMH's loop costs about as much as one move by table, so it is spread over many. */
    private static final int BLOCK = 64;

    private static final Direction[] DIRECTIONS = Direction.values();

    @Param("4")
    int size;

    @Param("played")
    String workload;

    private TimedKernel timed;
    List<Board> pool;
    Workspace boards;

    /** The slots before this one hold the pool, and this one takes the results. */
    int spare;

    private int next;
    private int pass;

    @Setup
    public void setUp() throws IOException {
        Assignment assignment = assignment(workload, size, 0);
        timed = new TimedKernel(assignment.code(kernel), size);
        // A wide kernel's slots are as many times larger, and it has no branches to learn, so it gets fewer of them.
        int all = assignment.boards().count();
        int used = Math.max(all / timed.width(), Math.min(all, BLOCK));
        Supplier<Board> source = assignment.boards().toMeasure(round());
        pool = Stream.generate(source).limit(used).toList();
        spare = (used + BLOCK - 1) / BLOCK * BLOCK;
        boards = timed.open(size, spare + 1);
        for (int slot = 0; slot < spare; slot++) {
            boards.load(slot, List.of(pool.get(slot % used)));
        }
    }

    @Benchmark
    @OperationsPerInvocation(BLOCK)
    public void move() {
        for (int i = 0; i < repeats; i++) {
            moveBlock();
        }
    }

    /** Each result is stored in the spare slot, on the heap, where the JIT cannot discard it. */
    private void moveBlock() {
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

    @Override
    void check() {
        timed.check(pool);
    }
}
