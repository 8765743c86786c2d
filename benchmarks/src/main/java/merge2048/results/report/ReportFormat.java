package merge2048.results.report;

import java.util.List;
import merge2048.results.stats.Analysis;

/** The forms of a report. */
public enum ReportFormat {
    TEXT,
    MARKDOWN,
    CSV,
    HTML,
    /** The ranking charts alone, for a README or a slide. */
    SVG;

    /** Whether it is made to be passed on, and so must name no absolute path. */
    public boolean isPage() {
        return this != TEXT && this != CSV;
    }

    public String render(Analysis analysis) {
        return switch (this) {
            case TEXT -> PlainReport.text(analysis, List.of());
            case MARKDOWN -> PlainReport.markdown(analysis);
            case CSV -> CsvReport.render(analysis);
            case HTML -> PageReport.html(analysis);
            case SVG -> PageReport.svg(analysis);
        };
    }
}
