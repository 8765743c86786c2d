package merge2048.harness;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.util.List;
import merge2048.board.Board;
import merge2048.errors.Failure;
import merge2048.input.Choices;
import merge2048.search.Search;
import merge2048.usercode.Code;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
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
@Fork(10)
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

    /** JMH's own main class takes flags, such as {@code -wi}, that would have a JVM search again. */
    private static boolean hasSearched;

    private Code code;
    private Search method;
    private Board board;
    private @Nullable TimedKernel timed;
    long answer;

    @Setup
    public void setUp() throws IOException {
        Assignment assignment = assignment(workload, size, depth);
        code = assignment.code(kernel);
        method = Choices.search(search);
        board = fewBoards(assignment.boards(), 1).get(0);
    }

    @Benchmark
    public void firstAnswer() {
        if (hasSearched) {
            throw new Failure("only the first search in a JVM is cold; use -bm ss -wi 0 -i 1, and forks");
        }
        hasSearched = true;
        timed = new TimedKernel(code, size);
        answer = method.solve(timed, board, depth);
    }

    @TearDown(Level.Iteration)
    public void check() {
        requireNonNull(timed).check(List.of(board));
        timed.checkAnswer(board, depth, answer);
    }
}
