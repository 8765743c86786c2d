package merge2048.harness;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import merge2048.errors.Failure;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A benchmark that calls a kernel again and again, and afterwards checks the very instance that it timed.
 *
 * <p>Under JMH itself, a call of the benchmark does its work once. Our runner has JMH time one call for each turn, and says
 * how often that call repeats the work. So it knows how many boards a turn needs, and can end on an exact count.
 */
@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 6, time = 1) // on one slow CPU, the JIT needs several seconds for vector
@Measurement(iterations = 4, time = 500, timeUnit = MILLISECONDS)
public abstract class WarmBenchmark extends KernelBenchmark {
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private long bytesBefore;

    int repeats = 1;

    /** Gets ready for a turn of our runner, outside the timer. */
    void prepare(Order order) {}

    /** Throws a {@link Failure} if the timed kernel breaks the rules by now. */
    abstract void check();

    @Setup(Level.Iteration)
    public final void beforeTurn() {
        TurnProfiler runner = TurnProfiler.current;
        if (runner != null) {
            repeats = runner.order.repeats();
            prepare(runner.order);
            if (runner.order.purpose() == Order.Purpose.CHECK) {
                check();
            }
            bytesBefore = threads.getCurrentThreadAllocatedBytes();
        }
    }

    @TearDown(Level.Iteration)
    public final void afterTurn() {
        TurnProfiler runner = TurnProfiler.current;
        if (runner != null) {
            runner.bytes = threads.getCurrentThreadAllocatedBytes() - bytesBefore;
        }
    }

    /** Only JMH itself gets here: our runner ends a fork after the turn that checks it. */
    @TearDown(Level.Trial)
    public final void afterLastIteration() {
        check();
    }
}
