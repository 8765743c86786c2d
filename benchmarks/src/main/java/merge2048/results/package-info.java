/** The model of a run: its rows, their forks, and the conditions under which they were timed. */
@NullMarked
package merge2048.results;

import org.jspecify.annotations.NullMarked;
