package merge2048.harness;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import merge2048.board.Board;
import merge2048.check.KernelCheck;
import merge2048.check.Mismatch;
import merge2048.input.Failure;
import merge2048.input.Names;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.plan.Pool;
import merge2048.usercode.KernelSpec;
import merge2048.usercode.Roster;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * What all the benchmarks share: one kernel per fork. The runner sets the pace
 * itself; the one given here is for JMH's own main class.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 8, time = 250, timeUnit = MILLISECONDS)
@Measurement(iterations = 3, time = 200, timeUnit = MILLISECONDS)
@Fork(6)
public abstract class KernelBenchmark {
    /** The bytes that the benchmark's threads have allocated in this turn, if the assignment asks for them. */
    static final AtomicLong ALLOCATED = new AtomicLong();

    @Param(Roster.ALL)
    String kernel;

    @Param("1")
    long seed;

    /** Null unless bytes are counted. It is looked up beforehand, since the look-up itself allocates. */
    private final @Nullable ThreadMXBean threads = RunnerConnection.assignment()
            .filter(Assignment::countsBytes)
            .map(counting -> (ThreadMXBean) ManagementFactory.getThreadMXBean())
            .orElse(null);

    private long bytesBefore;

    /** The runner's assignment, or without a runner the one that the parameters describe. */
    final Assignment assignment(String workload, int size, int depth) {
        return RunnerConnection.assignment()
                .orElseGet(() -> new Assignment(
                        KernelSpec.of(Kernels.named(kernel)),
                        Pool.of(Names.workload(workload), size, seed, depth),
                        0,
                        false));
    }

    /** Checks a few boards. The runner has checked all of them in another JVM, where it cannot change what this JIT compiles. */
    static MergeKernel checked(MergeKernel kernel, List<Board> boards) {
        Optional<Mismatch> mismatch = KernelCheck.check(kernel, boards.subList(0, Math.min(boards.size(), 2)));
        if (mismatch.isPresent()) {
            throw new Failure("it breaks the rules\n" + mismatch.get());
        }
        return kernel;
    }

    @Setup(Level.Iteration)
    public void startCountingBytes() {
        bytesBefore = bytesSoFar();
    }

    @TearDown(Level.Iteration)
    public void stopCountingBytes() {
        ALLOCATED.addAndGet(bytesSoFar() - bytesBefore);
    }

    private long bytesSoFar() {
        return threads == null ? 0 : threads.getCurrentThreadAllocatedBytes();
    }
}
