/** Forks that JMH starts and times, JMH's command line and output, and every quirk of JMH. */
@NullMarked
package merge2048.jmh;

import org.jspecify.annotations.NullMarked;
