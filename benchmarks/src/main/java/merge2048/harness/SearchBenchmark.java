package merge2048.harness;

import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import merge2048.board.Board;
import merge2048.input.Contestants;
import merge2048.input.Names;
import merge2048.input.Pool;
import merge2048.search.Solver;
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

/** One operation is one search of one board, its conversion to the kernel's layout included. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(MICROSECONDS)
@Warmup(iterations = 4, time = 250, timeUnit = MILLISECONDS) // a run doubles this for batch kernels
@Measurement(iterations = 4, time = 250, timeUnit = MILLISECONDS) // a fork is one sample, however long
@Fork(6)
public class SearchBenchmark {
    @Param(Contestants.ALL)
    String kernel;

    @Param("20")
    int size;

    @Param("5")
    int depth;

    @Param("uniform")
    String workload;

    @Param("dfs")
    String search;

    @Param("1")
    long seed;

    private Solver solver;
    private Board[] pool;
    private int next;

    @Setup
    public void setUp() {
        List<Board> boards = Pool.of(workload, size, seed, depth);
        solver = Names.search(search).solver(Contestants.checked(kernel, boards), size, depth);
        pool = boards.toArray(Board[]::new);
    }

    @Benchmark
    public long search() {
        Board board = pool[next];
        next = next + 1 == pool.length ? 0 : next + 1;
        return solver.solve(board);
    }
}
