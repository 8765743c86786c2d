/** From options to a plan, to forks in rounds, to saved results. */
@NullMarked
package merge2048.run;

import org.jspecify.annotations.NullMarked;
