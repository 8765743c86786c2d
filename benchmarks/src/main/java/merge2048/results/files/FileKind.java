package merge2048.results.files;

import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import merge2048.board.BadInputException;
import merge2048.input.TextFile;
import merge2048.results.ResultReader;

/** The kinds of file that we write. Each is told by its content, since its name may be anything. */
public enum FileKind {
    RUN("a saved run"),
    REPORT("a report"),
    LOG("a log of JMH");

    /** How each of our reports starts: as text, Markdown, CSV, HTML and SVG. */
    private static final Pattern REPORT_START = Pattern.compile(String.join(
            "|",
            "(Change from .* to .*|.* \\((avgt|thrpt|sample|ss)\\b.*)\\R\\R[ |]+(kernel|program|job) .* verdict\\b",
            "(### )?Change from .* to .*\\R\\R(Only in|Failed in|Different|.* \\((avgt|thrpt|sample|ss)\\b)",
            "kernel,score,unit,ratio,",
            "<!DOCTYPE html>(\\R.*){4,8}<title>merge2048: ",
            "<svg .*\\R<title>2048 merge kernels, ranked"));

    private static final Pattern LOG_START = Pattern.compile("(.*\\R){0,3}# (JMH version|Detecting actual CPU count)");
    private static final Pattern LATEX_START = Pattern.compile("\\\\begin\\{tabular}.*\\R.*\\\\texttt\\{Benchmark}");

    private final String description;

    FileKind(String description) {
        this.description = description;
    }

    /** Empty for anything that we do not write, such as a source or boards. */
    static Optional<FileKind> of(Path file) {
        try {
            String text = TextFile.read(file.toAbsolutePath().toString());
            if (REPORT_START.matcher(text).lookingAt()) {
                return Optional.of(REPORT);
            }
            if (LOG_START.matcher(text).lookingAt()) {
                return Optional.of(LOG);
            }
            return LATEX_START.matcher(text).lookingAt() || ResultReader.holdsOnlyResults(text)
                    ? Optional.of(RUN)
                    : Optional.empty();
        } catch (BadInputException unreadable) {
            return Optional.empty();
        }
    }

    @Override
    public String toString() {
        return description;
    }
}
