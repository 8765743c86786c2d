package merge2048.harness;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.CompilationMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import merge2048.run.Turn.Usage;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/** Reports to the runner how a fork has used the machine in and between its turns. JMH's main thread calls it. */
public final class UsageProfiler implements InternalProfiler {
    /** The fork's running totals at one moment, in nanoseconds. */
    private record Reading(
            long wall,
            long benchmarkCpu,
            long internalCpu,
            long finishedCompilations,
            long collections,
            long heapBytes) {}

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final OperatingSystemMXBean system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    private final @Nullable CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    private final List<GarbageCollectorMXBean> collectors = ManagementFactory.getGarbageCollectorMXBeans();

    /** The last CPU time seen of every thread of the program, so that the sum does not fall when one ends. */
    private final Map<Long, Long> cpuByThread = new HashMap<>();

    private Reading lastEnd = read();
    private Reading start = lastEnd;

    @Override
    public String getDescription() {
        return "tells the runner whether a fork is warm and undisturbed";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        start = read();
    }

    @Override
    public List<ScalarResult> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        Reading end = read();
        // The JIT's own clock stands still until a compilation ends, which can take seconds. So the JIT's time is taken
        // as that of all the JVM's internal threads, except in a turn in which the collector has used some of them too.
        long jit = end.collections == lastEnd.collections
                ? end.internalCpu - lastEnd.internalCpu
                : end.finishedCompilations - lastEnd.finishedCompilations;
        Usage usage = new Usage(
                end.wall - start.wall,
                end.benchmarkCpu - start.benchmarkCpu,
                jit,
                start.wall - lastEnd.wall,
                start.benchmarkCpu - lastEnd.benchmarkCpu,
                end.heapBytes > lastEnd.heapBytes);
        lastEnd = end;
        RunnerConnection.current().orElseThrow().send(usage);
        return List.of();
    }

    private Reading read() {
        for (ThreadInfo thread : threads.getThreadInfo(threads.getAllThreadIds())) {
            // HotSpot does not list its compiler's threads, but OpenJ9 and GraalVM do.
            if (thread != null
                    && !thread.getThreadName().startsWith("JIT ")
                    && !thread.getThreadName().startsWith("JVMCI")) {
                long cpu = threads.getThreadCpuTime(thread.getThreadId());
                cpuByThread.put(
                        thread.getThreadId(), Math.max(cpu, cpuByThread.getOrDefault(thread.getThreadId(), 0L)));
            }
        }
        long programCpu = 0;
        for (long cpu : cpuByThread.values()) {
            programCpu += cpu;
        }
        long collections = 0;
        for (GarbageCollectorMXBean collector : collectors) {
            collections += collector.getCollectionCount();
        }
        return new Reading(
                System.nanoTime(),
                programCpu - threads.getCurrentThreadCpuTime(),
                system.getProcessCpuTime() - programCpu,
                compiler == null ? 0 : MILLISECONDS.toNanos(compiler.getTotalCompilationTime()),
                collections,
                Runtime.getRuntime().totalMemory());
    }
}
