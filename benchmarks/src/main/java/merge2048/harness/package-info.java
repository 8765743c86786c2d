/** The JMH benchmarks, and all else that runs in a fork. */
@NullMarked
package merge2048.harness;

import org.jspecify.annotations.NullMarked;
