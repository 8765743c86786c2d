package merge2048.results.report;

import merge2048.results.stats.Analysis;

/** The forms of a report. */
public enum ReportFormat {
    TEXT,
    MARKDOWN,
    CSV,
    HTML,
    /** The ranking charts alone, for a README or a slide. */
    SVG;

    /** Stands in the advice on a tie for the options of the run, which a file does not hold. */
    public static final String SAME_OPTIONS = "[the same options] ";

    public String render(Analysis analysis) {
        return switch (this) {
            case TEXT -> PlainReport.text(analysis);
            case MARKDOWN -> PlainReport.markdown(analysis);
            case CSV -> CsvReport.render(analysis);
            case HTML -> PageReport.html(analysis);
            case SVG -> PageReport.svg(analysis);
        };
    }
}
