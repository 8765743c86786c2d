/** The model of a result file, with a reader and a writer for each format. No I/O: text in, text out. */
@NullMarked
package merge2048.results;

import org.jspecify.annotations.NullMarked;
