/** What runs inside a fork: the benchmarks, and the profiler that makes them wait for their turns. */
@NullMarked
package merge2048.harness;

import org.jspecify.annotations.NullMarked;
