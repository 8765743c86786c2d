/** From options to jobs, their contestants, and the order of rounds and heats. No I/O. */
@NullMarked
package merge2048.plan;

import org.jspecify.annotations.NullMarked;
