/**
 * A run: its plan, the check before it, and the timing.
 *
 * <p>A <i>job</i> is a benchmark with its parameters, and a <i>contestant</i> a kernel or program on one JVM. A <i>contest</i>
 * is a job with its contestants and boards. Each contestant of a job gets one <i>row</i> of the results. The timing nests like this:
 *
 * <pre>
 * run
 *   round      one new fork of each contestant, for each job
 *     fork     one JVM that times one contestant, and gives one sample
 *       turn   about 20 ms in which this fork works and the round's other forks wait
 *         repeat   one call of the benchmark's work, such as one search
 * </pre>
 *
 * <p>The <i>runner</i> is the process that hands out the turns. If the user gives one of JMH's flags that it does not support,
 * it <i>hands over</i>: JMH then times the contestants one after another, with no rounds or turns.
 */
@NullMarked
package merge2048.timing;

import org.jspecify.annotations.NullMarked;
