package merge2048.harness;

import static java.util.concurrent.TimeUnit.MICROSECONDS;

import java.util.List;
import merge2048.board.Board;
import merge2048.input.Names;
import merge2048.search.Solver;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One operation is one search of one board, its conversion to the kernel's layout included. */
@OutputTimeUnit(MICROSECONDS)
public class SearchBenchmark extends KernelBenchmark {
    @Param("20")
    int size;

    @Param("5")
    int depth;

    @Param("uniform")
    String workload;

    @Param("dfs")
    String search;

    private Solver solver;
    private Board[] pool;
    private int next;

    @Setup
    public void setUp() {
        Assignment assignment = assignment(workload, size, depth);
        List<Board> boards = assignment.pool().boards();
        solver = Names.search(search).solver(checked(assignment.kernel().create(), boards), size, depth);
        pool = boards.toArray(Board[]::new);
        // A slow search does not get round the pool in one fork, so each round starts somewhere else.
        next = assignment.round() * 7 % pool.length;
    }

    @Benchmark
    public long search() {
        Board board = pool[next];
        next = next + 1 == pool.length ? 0 : next + 1;
        return solver.solve(board);
    }
}
