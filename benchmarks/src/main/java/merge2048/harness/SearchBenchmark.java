package merge2048.harness;

import static java.util.concurrent.TimeUnit.MICROSECONDS;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.input.Choices;
import merge2048.search.Solver;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One operation is one search of one board, its conversion to the kernel's layout included. */
@OutputTimeUnit(MICROSECONDS)
public class SearchBenchmark extends WarmBenchmark {
    /** Under JMH itself, at least so many boards are drawn once, and repeat. */
    private static final int POOL = 1024;

    @Param("20")
    int size;

    @Param("5")
    int depth;

    @Param("uniform")
    String workload;

    @Param("dfs")
    String search;

    private TimedKernel timed;
    private Solver solver;
    private Supplier<Board> toWarmUpOn;
    private Supplier<Board> toMeasure;
    private Board[] boards;
    private int next;
    private long lastAnswer;

    @Setup
    public void setUp() throws IOException {
        Assignment assignment = assignment(workload, size, depth);
        timed = new TimedKernel(assignment.code(kernel), size);
        solver = Choices.search(search).solver(timed, size, depth);
        // However long its warm-up takes, each fork of a round is then measured on the same boards.
        toMeasure = assignment.boards().toMeasure(round());
        toWarmUpOn = assignment.boards().toWarmUpOn(round());
        int batch = assignment.boards().count();
        int wholeBatches = (POOL + batch - 1) / batch;
        draw(toWarmUpOn, TurnProfiler.current == null ? wholeBatches * batch : 1);
    }

    /** Each search of our runner gets the next board, so a kernel gains nothing by remembering any. */
    @Override
    void prepare(Order order) {
        if (order.repeats() > 0) {
            draw(order.purpose() == Order.Purpose.MEASURE ? toMeasure : toWarmUpOn, order.repeats());
        }
    }

    private void draw(Supplier<Board> source, int count) {
        boards = Stream.generate(source).limit(count).toArray(Board[]::new);
        next = 0;
    }

    @Benchmark
    public long search() {
        long answers = 0;
        for (int i = 0; i < repeats; i++) {
            lastAnswer = solver.solve(boards[next]);
            next = next + 1 == boards.length ? 0 : next + 1;
            answers += lastAnswer;
        }
        return answers;
    }

    @Override
    void check() {
        Board last = boards[Math.floorMod(next - 1, boards.length)];
        timed.check(List.of(last, toWarmUpOn.get(), toWarmUpOn.get()));
        timed.checkAnswer(last, depth, lastAnswer);
    }
}
