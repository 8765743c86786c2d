package merge2048.harness;

import java.io.Serializable;
import org.openjdk.jmh.results.IterationResult;

/**
 * What a fork reports after each turn, which to JMH is an iteration.
 *
 * @param workNanos the CPU time of the fork's Java threads since its last report
 * @param jitNanos that of its JIT, good to a clock tick of about 10 ms
 * @param freshBytes how far its heap has grown into memory that it had never used
 */
public record Turn(IterationResult result, long workNanos, long jitNanos, long freshBytes) implements Serializable {}
