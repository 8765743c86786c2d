package merge2048.run;

import java.io.Serializable;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * What a fork did in one turn, which to JMH is an iteration.
 *
 * @param details whatever else the fork has to report, such as a profiler's figures. The scheduler only passes it on.
 */
public record Turn(long operations, double nanosPerOperation, Usage usage, Object details) {
    /**
     * The fork's use of the machine. It is the evidence, apart from the scores, on whether a measurement can be trusted.
     *
     * @param wallNanos how long the turn took
     * @param cpuNanos the CPU time of the benchmark's threads in that time
     * @param jitNanos the CPU time of the JIT since the turn before, good to a clock tick of about 10 ms
     * @param waitNanos how long the fork had waited for this turn
     * @param cpuWhileWaitingNanos the CPU time of the benchmark's threads during that wait
     */
    public record Usage(
            long wallNanos, long cpuNanos, long jitNanos, long waitNanos, long cpuWhileWaitingNanos, boolean heapGrew)
            implements Serializable {}

    /** Total time over total operations. A mean of the turns would give a slow turn's few operations too much weight. */
    public static double nanosPerOperation(List<Turn> turns) {
        double nanos = turns.stream()
                .mapToDouble(turn -> (double) turn.operations * turn.nanosPerOperation)
                .sum();
        return nanos / (double) operations(turns);
    }

    public static long operations(List<Turn> turns) {
        return turns.stream().mapToLong(Turn::operations).sum();
    }

    static double total(List<Turn> turns, ToLongFunction<Usage> nanos) {
        long sum = 0;
        for (Turn turn : turns) {
            sum += nanos.applyAsLong(turn.usage);
        }
        return (double) sum;
    }

    static List<Turn> flatten(List<List<Turn>> iterations) {
        return iterations.stream().flatMap(List::stream).toList();
    }
}
