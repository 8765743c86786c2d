/** From options to jobs, contestants, pace and budget: every decision about time. No I/O. */
@NullMarked
package merge2048.plan;

import org.jspecify.annotations.NullMarked;
