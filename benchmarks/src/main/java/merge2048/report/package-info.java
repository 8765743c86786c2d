/** Verdicts as text, Markdown, CSV, HTML and SVG. */
@NullMarked
package merge2048.report;

import org.jspecify.annotations.NullMarked;
