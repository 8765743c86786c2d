package merge2048.harness;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import merge2048.board.Board;
import merge2048.errors.Failure;
import merge2048.kernel.Kernels;
import merge2048.process.TemporaryFolder;
import merge2048.search.Search;
import merge2048.usercode.programs.Execution;
import merge2048.usercode.programs.Program;
import merge2048.usercode.programs.Programs;
import merge2048.usercode.programs.Reply;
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

/** One operation is one whole process, from its start to its end, that answers one board, as on an online judge. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(MILLISECONDS)
@Warmup(iterations = 1)
@Measurement(iterations = 4)
public class ProgramBenchmark extends SeededBenchmark {
    private static final int BOARDS_PER_FORK = 5;

    /** Our own, unless {@code --program} brings more. */
    @Param("solve")
    String kernel;

    @Param("20")
    int size;

    @Param("5")
    int depth;

    @Param("uniform")
    String workload;

    private Path scratch;
    private Program program;
    private List<Board> boards;
    private int next;
    private Board board;
    private Execution execution;

    @Setup
    public void setUp() throws IOException {
        scratch = TemporaryFolder.create();
        Assignment assignment = assignment(() -> Programs.solve(scratch), workload, size, depth);
        Program given = (Program) assignment.code(kernel);
        program = given.isBuiltIn() ? given.withArguments("--depth", String.valueOf(depth)) : given;
        boards = fewBoards(assignment.boards(), BOARDS_PER_FORK);
    }

    @Setup(Level.Iteration)
    public void takeNextBoard() throws IOException {
        board = boards.get(next++ % boards.size());
        execution = new Execution(program, board.toString());
    }

    @Benchmark
    public void process() throws IOException, InterruptedException {
        if (!execution.run(Program.timeLimit(depth))) {
            check(); // at once, since some of JMH's modes start another process before the iteration ends
        }
    }

    @TearDown(Level.Iteration)
    public void check() throws IOException {
        Reply reply = execution.outcome().reply();
        execution.close();
        program.endStrays();
        long expected = Search.PRUNED.solve(Kernels.named("swar"), board, depth);
        if (!reply.isAnswer(expected)) {
            throw new Failure("it went wrong while it was timed\n# it " + reply.description() + " where the answer is "
                    + expected + "\n" + board);
        }
    }

    @TearDown
    public void cleanUp() {
        TemporaryFolder.delete(scratch);
    }
}
