package merge2048.harness;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.input.Names;
import merge2048.kernel.Kernels;
import merge2048.usercode.KernelSpec;
import merge2048.usercode.Subject;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** What all the benchmarks share. Their annotations set the pace for JMH itself; our runner sets its own. */
@State(Scope.Thread)
@Fork(value = 3, jvmArgsPrepend = "--add-modules=jdk.incubator.vector")
public abstract class KernelBenchmark {
    @Param("1")
    long seed;

    /** The assignment that this fork was sent, or else the one that its parameters describe. */
    final Assignment assignment(String name, Supplier<Subject> builtIn, String workload, int size, int depth)
            throws IOException {
        return Assignment.ofThisFork()
                .orElseGet(() -> new Assignment(
                        Map.of(name, builtIn.get()),
                        Boards.Drawn.forDepth(Names.workload(workload), size, seed, depth)));
    }

    final Assignment assignment(String kernel, String workload, int size, int depth) throws IOException {
        return assignment(kernel, () -> KernelSpec.of(Kernels.named(kernel)), workload, size, depth);
    }

    /**
     * Picks a fork's boards. Under our runner, all forks of a round get the same boards, and the next round gets others.
     * JMH does not number its forks, so there chance decides.
     */
    static int round() {
        RunnerConnection runner = RunnerConnection.current;
        return runner == null ? new Random().nextInt(1000) : runner.round;
    }

    /** The boards of a benchmark whose forks take only so many each. */
    static List<Board> fewBoards(Boards boards, int count) {
        Iterator<Board> all = boards.shuffledFrom(0);
        return Stream.generate(all::next)
                .skip((long) round() * count % boards.count())
                .limit(count)
                .toList();
    }
}
