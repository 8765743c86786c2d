/** Starts and ends JVMs and programs, and holds all that differs between operating systems. */
@NullMarked
package merge2048.process;

import org.jspecify.annotations.NullMarked;
