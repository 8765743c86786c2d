package merge2048.harness;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.List;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.input.Contestants;
import merge2048.input.Pool;
import merge2048.kernel.Workspace;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One operation is one move of one board that is already in the kernel's layout: what a game or an engine pays. A wide
 * kernel pays for a whole batch to move that one board.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(NANOSECONDS)
@Warmup(iterations = 4, time = 250, timeUnit = MILLISECONDS)
@Measurement(iterations = 4, time = 200, timeUnit = MILLISECONDS)
@Fork(6)
public class MoveBenchmark {
    private static final Direction[] DIRECTIONS = Direction.values();

    @Param(Contestants.ALL)
    String kernel;

    @Param("4")
    int size;

    @Param("played")
    String workload;

    @Param("1")
    long seed;

    private Workspace boards;
    private int count;
    private int next;
    private int lap;

    @Setup
    public void setUp() {
        List<Board> pool = Pool.of(workload, size, seed, 0);
        count = pool.size();
        boards = Contestants.checked(kernel, pool).open(size, count + 1);
        for (int slot = 0; slot < count; slot++) {
            boards.load(slot, List.of(pool.get(slot)));
        }
    }

    /** The result is stored in the spare slot, on the heap, where the JIT cannot discard it. */
    @Benchmark
    public void move() {
        boards.move(next, count, DIRECTIONS[(next + lap) & 3]); // each lap gives a board its next direction
        if (++next == count) {
            next = 0;
            lap++;
        }
    }
}
