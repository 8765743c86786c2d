/** What runs inside a fork: the benchmarks, and the baton that tells them when. */
@NullMarked
package merge2048.harness;

import org.jspecify.annotations.NullMarked;
