package merge2048.harness;

import java.io.Serializable;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * What a fork did in one turn. Beside the time, this is the evidence on whether a measurement can be trusted.
 *
 * @param working the whole turn, with the drawing of its boards
 * @param waiting the wait for this turn
 * @param jitNanos the CPU time of the JIT since the turn before, good to a clock tick of about 10 ms
 * @param heapGrew whether the collector has taken more memory, which is slow at its first use
 */
public record Turn(Work work, Span working, Span waiting, long jitNanos, boolean heapGrew) implements Serializable {
    /**
     * What the benchmark did.
     *
     * @param repeats as the {@link Order} had it
     * @param timedNanos what JMH's timer says
     * @param bytes what it allocated
     */
    public record Work(long repeats, long timedNanos, long bytes) implements Serializable {}

    /** A stretch of time, and the CPU time that the benchmark's threads used in it. */
    public record Span(long wallNanos, long cpuNanos) implements Serializable {}

    public long repeats() {
        return work.repeats;
    }

    public long wallNanos() {
        return working.wallNanos;
    }

    public long cpuNanos() {
        return working.cpuNanos;
    }

    public static double total(List<Turn> turns, ToLongFunction<Turn> number) {
        long sum = 0;
        for (Turn turn : turns) {
            sum += number.applyAsLong(turn);
        }
        return (double) sum;
    }
}
