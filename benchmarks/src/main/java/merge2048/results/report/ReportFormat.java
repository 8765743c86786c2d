package merge2048.results.report;

import java.util.List;
import java.util.function.Function;
import merge2048.process.Shell;
import merge2048.results.Run;
import merge2048.results.stats.Analysis;

/** The forms of a report. */
public enum ReportFormat {
    TEXT,
    MARKDOWN,
    CSV,
    HTML,
    /** The ranking charts alone, for a README or a slide. */
    SVG;

    /** What to add to a run's command, so that it goes on with a tie. */
    public static String continueOptions(String file) {
        return Shell.line(List.of("--continue", file, "--time", "3m"));
    }

    /** A file does not hold the command that made it. */
    public static String continuation(Run run) {
        return "repeat the run's command with " + continueOptions(run.name());
    }

    /** A run can give the whole command that continues it. */
    public static String text(Analysis analysis, Function<Run, String> continuation) {
        return PlainReport.text(analysis, continuation);
    }

    /** Whether it is made to be passed on, and so must name no absolute path. */
    public boolean isPage() {
        return this != TEXT && this != CSV;
    }

    public String render(Analysis analysis) {
        return switch (this) {
            case TEXT -> text(analysis, ReportFormat::continuation);
            case MARKDOWN -> PlainReport.markdown(analysis);
            case CSV -> CsvReport.render(analysis);
            case HTML -> PageReport.html(analysis);
            case SVG -> PageReport.svg(analysis);
        };
    }
}
