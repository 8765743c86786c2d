/** Verdicts as text, Markdown, CSV, HTML and SVG. */
@NullMarked
package merge2048.results.report;

import org.jspecify.annotations.NullMarked;
