/** Starts, paces and ends JVMs. Every quirk of JMH stays in here. */
@NullMarked
package merge2048.fork;

import org.jspecify.annotations.NullMarked;
