package merge2048.harness;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.input.Choices;
import merge2048.process.ObjectFile;
import merge2048.usercode.Code;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** What all the benchmarks share. Their annotations set the pace for JMH itself; our runner sets its own. */
@State(Scope.Thread)
@Fork(value = 3, jvmArgsPrepend = "--add-modules=jdk.incubator.vector")
public abstract class SeededBenchmark {
    @Param("1")
    long seed;

    /** The assignment that this fork was sent, or else the one that its parameters describe. */
    final Assignment assignment(Supplier<Code> ours, String workload, int size, int depth) throws IOException {
        String file = System.getProperty(Assignment.PROPERTY);
        if (file != null) {
            return (Assignment) ObjectFile.read(Path.of(file));
        }
        Code code = ours.get();
        Boards boards = Boards.Drawn.forDepth(Choices.workload(workload), size, seed, depth);
        return new Assignment(Map.of(code.name(), code), boards);
    }

    /**
     * Picks a fork's boards. Under our runner, all forks of a round get the same boards, and the next round gets others.
     * JMH does not number its forks, so there chance decides.
     */
    static int round() {
        TurnProfiler runner = TurnProfiler.current;
        return runner == null ? new Random().nextInt(1000) : runner.order.round();
    }

    /** The boards of a benchmark whose forks take only so many each. */
    static List<Board> fewBoards(Boards boards, int count) {
        long first = (long) round() * count % boards.count();
        return Stream.generate(boards.toMeasure(0)).skip(first).limit(count).toList();
    }
}
