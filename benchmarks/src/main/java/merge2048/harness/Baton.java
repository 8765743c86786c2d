package merge2048.harness;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.ScalarResult;

/**
 * Makes a fork wait for its turn. It is a profiler only because JMH calls those before its timer starts.
 *
 * <pre>
 * fork:    token                  null       Turn       Turn
 * runner:         Assignment           go         go         (closes the socket, which ends the fork)
 * </pre>
 */
public final class Baton implements InternalProfiler {
    private final String address;
    private @Nullable Turn finished;
    private long workSoFar;
    private long jitSoFar;
    private long fullestHeap;
    private long startNanos;

    /** JMH also creates one in the runner, and drops one whose constructor throws, so the line is opened later. */
    public Baton(String address) {
        this.address = address;
    }

    /** What to give the constructor, so that it finds the runner's socket and is let in. */
    public static String address(int port, String token) {
        return port + " " + token;
    }

    @Override
    public String getDescription() {
        return "makes forks take turns";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        LineToRunner.to(address, benchmark.getForks() > 0).awaitTurn(finished);
        startNanos = System.nanoTime();
    }

    @Override
    public Collection<? extends Result<?>> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        double seconds = (System.nanoTime() - startNanos) / 1e9;
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long work = 0;
        for (long thread : threads.getAllThreadIds()) { // the JIT's and the collector's threads are not listed
            work += Math.max(threads.getThreadCpuTime(thread), 0);
        }
        long jit = jitNanos(work);
        long heap = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
        finished = new Turn(result, work - workSoFar, jit - jitSoFar, Math.max(heap - fullestHeap, 0));
        fullestHeap = Math.max(fullestHeap, heap);
        workSoFar = work;
        jitSoFar = jit;
        return replaceAllocation(result, seconds);
    }

    /** The JIT's own clock stands still until a compilation ends, so its time is taken as all that nobody else has used. */
    private static long jitNanos(long work) {
        long collector = 0;
        for (GarbageCollectorMXBean bean : ManagementFactory.getGarbageCollectorMXBeans()) {
            collector += MILLISECONDS.toNanos(Math.max(bean.getCollectionTime(), 0))
                    * Runtime.getRuntime().availableProcessors();
        }
        return ProcessHandle.current()
                        .info()
                        .totalCpuDuration()
                        .orElse(Duration.ZERO)
                        .toNanos()
                - work
                - collector;
    }

    /** JMH's gc profiler counts JMH's own garbage too, which is hundreds of bytes per operation where there are few. */
    private static List<ScalarResult> replaceAllocation(IterationResult result, double seconds) {
        double bytes = (double) KernelBenchmark.ALLOCATED.getAndSet(0);
        List<ScalarResult> figures = List.of(
                new ScalarResult("gc.alloc.rate", bytes / (1 << 20) / seconds, "MB/sec", AggregationPolicy.AVG),
                new ScalarResult(
                        "gc.alloc.rate.norm",
                        bytes / (double) result.getMetadata().getAllOps(),
                        "B/op",
                        AggregationPolicy.AVG));
        if (result.getRawSecondaryResults().get(figures.get(0).getLabel()).isEmpty()) {
            return List.of();
        }
        figures.forEach(figure -> result.getRawSecondaryResults().remove(figure.getLabel()));
        return figures;
    }
}
