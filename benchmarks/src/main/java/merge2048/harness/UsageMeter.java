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

    /** The fork's running totals at one moment, in nanoseconds. */
    private record Reading(long wall, long benchmarkCpu, long internalCpu, long compilations, long collections) {
        Turn.Span since(Reading earlier) {
            return new Turn.Span(wall - earlier.wall, benchmarkCpu - earlier.benchmarkCpu);
        }
    }

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final @Nullable CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    private final List<GarbageCollectorMXBean> collectors = ManagementFactory.getGarbageCollectorMXBeans();

    /** The last CPU time seen of every thread of the program, so that the sum does not fall when one ends. */
    private final Map<Long, Long> cpuByThread = new HashMap<>();

    private final HeapWatch heapWatch = new HeapWatch();
    private Reading lastEnd = read();
    private Reading start = lastEnd;
    private boolean hasStarted;

    /** The first turn has no wait: what ran before it is the fork's own start, and not the kernel. */
    void start() {
        start = read();
        lastEnd = hasStarted ? lastEnd : start;
        hasStarted = true;
    }

    Turn stop(Turn.Work work) {
        Reading end = read();
        Turn turn = new Turn(work, end.since(start), start.since(lastEnd), jitNanos(end), heapWatch.hasGrown());
        lastEnd = end;
        return turn;
    }

    /**
     * The JIT's own clock stands still until a compilation ends, which can take seconds. So the JIT's time is taken as
     * that of all the JVM's internal threads, unless the collector has used some of them too.
     */
    private long jitNanos(Reading end) {
        boolean collectorWorked = heapWatch.keepsCollectorBusy() || end.collections > lastEnd.collections;
        return collectorWorked ? end.compilations - lastEnd.compilations : end.internalCpu - lastEnd.internalCpu;
    }

    private Reading read() {
        for (ThreadInfo thread : threads.getThreadInfo(threads.getAllThreadIds())) {
            // HotSpot does not list its compiler's threads, but OpenJ9 and GraalVM do.
            String name = thread == null ? null : thread.getThreadName();
            if (name != null && !name.startsWith("JIT ") && !name.startsWith("JVMCI")) {
                cpuByThread.merge(thread.getThreadId(), threads.getThreadCpuTime(thread.getThreadId()), Math::max);
            }
        }
        long programCpu = cpuByThread.values().stream().mapToLong(cpu -> cpu).sum();
        long collections =
                collectors.stream().mapToLong(one -> one.getCollectionCount()).sum();
        Duration processCpu = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
        long benchmarkCpu = programCpu - threads.getCurrentThreadCpuTime();
        long compilations = compiler == null ? 0 : MILLISECONDS.toNanos(compiler.getTotalCompilationTime());
        return new Reading(
                System.nanoTime(), benchmarkCpu, processCpu.toNanos() - programCpu, compilations, collections);
    }
}
