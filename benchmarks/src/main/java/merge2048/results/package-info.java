/** The model of a run, and a reader for each kind of result file. The statistics and the reports lie below it. */
@NullMarked
package merge2048.results;

import org.jspecify.annotations.NullMarked;
