/** A run: its plan, the check before it, our rounds and turns, and the hand-over to JMH itself. */
@NullMarked
package merge2048.timing;

import org.jspecify.annotations.NullMarked;
