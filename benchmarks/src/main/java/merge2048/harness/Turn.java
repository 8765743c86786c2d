package merge2048.harness;

import java.io.Serializable;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * What a fork did in one turn. Beside the time, this is the evidence on whether a measurement can be trusted.
 *
 * @param repeats as the {@link Order} had it
 * @param timedNanos what JMH's timer says
 * @param bytes what the benchmark allocated
 * @param wallNanos how long the whole turn took, with the drawing of its boards
 * @param cpuNanos the CPU time of the benchmark's threads in that time
 * @param jitNanos the CPU time of the JIT since the turn before, good to a clock tick of about 10 ms
 * @param waitNanos how long the fork had waited for this turn
 * @param cpuWhileWaitingNanos the CPU time of the benchmark's threads during that wait
 */
public record Turn(
        long repeats,
        long timedNanos,
        long bytes,
        long wallNanos,
        long cpuNanos,
        long jitNanos,
        long waitNanos,
        long cpuWhileWaitingNanos,
        boolean heapGrew)
        implements Serializable {
    public static double total(List<Turn> turns, ToLongFunction<Turn> number) {
        long sum = 0;
        for (Turn turn : turns) {
            sum += number.applyAsLong(turn);
        }
        return (double) sum;
    }
}
