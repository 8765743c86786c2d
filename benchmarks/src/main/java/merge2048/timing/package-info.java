/**
 * Plans a run, and has JMH time it in one of two ways.
 *
 * <p>A <i>job</i> is a benchmark with its parameters, and a <i>contestant</i> a kernel or program on one JVM. A
 * <i>contest</i> is a job with its contestants and boards. Each contestant of a job gets one <i>row</i> of the results.
 *
 * <h2>The plan</h2>
 *
 * {@code Planner} turns a {@code Request} into a {@code Plan}. {@code Lineup} finds the kernels or programs,
 * {@code ParameterGrid} makes the contests, and {@code Precheck} admits their contestants. {@code ForkFlags} has each
 * fork's JVM flags.
 *
 * <h2>The rounds</h2>
 *
 * <i>Our runner</i> is the process that hands out turns, so that all contestants meet the same machine:
 *
 * <pre>
 * run              Scheduler   goes on until its Budget or the data end it, and fills the Scoreboard
 *   round          Round       one new fork of each contestant, for each job
 *     fork         TimedFork   one JVM that times one contestant, and gives one sample
 *       turn                   about 20 ms in which this fork works and the round's other forks wait
 *         repeat               one call of the benchmark's work, such as one search
 * </pre>
 *
 * These know the machine only as a {@code Host}. The real one is {@code JmhHost}, with {@code JmhFork} and
 * {@code ForkSocket}.
 *
 * <h2>The hand-over</h2>
 *
 * If {@code JmhFlags} holds a flag that our runner does not support, JMH times the contestants one after another, with
 * no rounds or turns. {@code HandOver} makes a {@code JmhCall} for each, {@code IterationWatch} finds a fork that hangs
 * or exits, and {@code JmhRows} turns the results into rows.
 */
@NullMarked
package merge2048.timing;

import org.jspecify.annotations.NullMarked;
