/** From samples to ratios, intervals and verdicts, with no I/O. */
@NullMarked
package merge2048.results.stats;

import org.jspecify.annotations.NullMarked;
