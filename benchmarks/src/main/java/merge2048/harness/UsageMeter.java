package merge2048.harness;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.lang.management.CompilationMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Measures how a fork uses the machine in and between its turns. JMH's main thread calls it. */
final class UsageMeter {
    /** Some collectors report a few percent more or less of a heap whose size is fixed. */
    private static final double REAL_GROWTH = 1.15;

    /** The fork's running totals at one moment, in nanoseconds. */
    private record Reading(
            long wall, long benchmarkCpu, long internalCpu, long finishedCompilations, long collections) {}

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final @Nullable CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    private final List<GarbageCollectorMXBean> collectors = ManagementFactory.getGarbageCollectorMXBeans();

    /** The last CPU time seen of every thread of the program, so that the sum does not fall when one ends. */
    private final Map<Long, Long> cpuByThread = new HashMap<>();

    private long heapBytes = Runtime.getRuntime().totalMemory();
    private Reading lastEnd = read();
    private Reading start = lastEnd;

    void start() {
        start = read();
    }

    Turn stop(int repeats, long timedNanos, long bytes) {
        Reading end = read();
        // The JIT's own clock stands still until a compilation ends, which can take seconds. So the JIT's time is taken
        // as that of all the JVM's internal threads, except in a turn in which the collector has used some of them too.
        long jit = end.collections == lastEnd.collections
                ? end.internalCpu - lastEnd.internalCpu
                : end.finishedCompilations - lastEnd.finishedCompilations;
        boolean heapGrew = (double) Runtime.getRuntime().totalMemory() > REAL_GROWTH * (double) heapBytes;
        heapBytes = heapGrew ? Runtime.getRuntime().totalMemory() : heapBytes;
        Turn turn = new Turn(
                repeats,
                timedNanos,
                bytes,
                end.wall - start.wall,
                end.benchmarkCpu - start.benchmarkCpu,
                jit,
                start.wall - lastEnd.wall,
                start.benchmarkCpu - lastEnd.benchmarkCpu,
                heapGrew);
        lastEnd = end;
        return turn;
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
        Duration processCpu = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
return new Reading(
                System.nanoTime(),
                programCpu - threads.getCurrentThreadCpuTime(),
                processCpu.toNanos() - programCpu,
                compiler == null ? 0 : MILLISECONDS.toNanos(compiler.getTotalCompilationTime()),
                collections);
    }
}
