/** The JMH benchmarks. */
@NullMarked
package merge2048.harness;

import org.jspecify.annotations.NullMarked;
