package merge2048.harness;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import merge2048.board.Board;
import merge2048.input.Failure;
import merge2048.kernel.Kernels;
import merge2048.search.Search;
import merge2048.usercode.program.Outcome;
import merge2048.usercode.program.Program;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** One operation is one whole process, from its start to its end, that answers one board, as on an online judge. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(MILLISECONDS)
public class ProgramBenchmark extends KernelBenchmark {
    @Param("20")
    int size;

    @Param("5")
    int depth;

    @Param("uniform")
    String workload;

    private Program program;
    private List<Board> boards;
    private int next;
    private Board board;
    private @Nullable Outcome outcome;

    /** Every fork of a round gets the same boards, and each round others. */
    @Setup
    public void setUp() {
        Assignment assignment =
                RunnerConnection.assignment().orElseThrow(() -> new Failure("this benchmark needs --program"));
        Program given = (Program) assignment.subject();
        program = given.isUsers() ? given : given.withArguments("--depth", String.valueOf(depth));
        boards = assignment.pool().boards();
        next = assignment.round() * 5;
    }

    @Setup(Level.Iteration)
    public void takeNextBoard() {
        board = boards.get(next++ % boards.size());
    }

    @Benchmark
    public void process() throws IOException, InterruptedException {
        outcome = program.run(board, Program.timeLimit(depth));
    }

    @TearDown(Level.Iteration)
    public void check() {
        program.endStrays();
        long expected = Search.PRUNED.solve(Kernels.named("swar"), board, depth);
        if (!Objects.requireNonNull(outcome).isAnswer(expected)) {
            throw new Failure("it " + outcome.description() + " where the answer is " + expected + "\n" + board);
        }
    }
}
