package merge2048.harness;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import merge2048.board.Board;
import merge2048.input.Failure;
import merge2048.input.Names;
import merge2048.kernel.Kernels;
import merge2048.search.Search;
import merge2048.usercode.KernelSpec;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One operation is the first search in a new JVM, as on an online judge: loading the kernel's classes, building its tables
 * and running before the JIT has caught up. Starting the JVM is the same for every kernel, and is left out.
 */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class ColdBenchmark extends KernelBenchmark {
    @Param("20")
    int size;

    /** Those of Baekjoon 12100 and 12094. */
    @Param({"5", "10"})
    int depth;

    @Param("uniform")
    String workload;

    @Param("pruned")
    String search;

    private KernelSpec spec;
    private Search method;
    private Board board;
    private long answer;

    /** Every fork of a round gets the same board, and each round the next. */
    @Setup
    public void setUp() {
        Assignment assignment = assignment(workload, size, depth);
        spec = assignment.kernel();
        method = Names.search(search);
        board = assignment
                .pool()
                .boards()
                .get(assignment.round() % assignment.pool().count());
    }

    @Benchmark
    public void firstAnswer() {
        answer = method.solve(spec.create(), board, depth);
    }

    /** Only afterwards, because the check would warm the kernel up. */
    @TearDown(Level.Iteration)
    public void check() {
        checked(spec.create(), List.of(board));
        long expected =
                Search.PRUNED.solve(Kernels.named(spec.name().equals("swar") ? "onepass" : "swar"), board, depth);
        if (answer != expected) {
            throw new Failure("it answered " + answer + ", not " + expected);
        }
    }
}
