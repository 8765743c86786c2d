package merge2048.results.files;

import java.nio.file.Path;
import java.util.regex.Pattern;
import merge2048.board.BadInputException;
import merge2048.input.TextFile;

/** The kinds of file that we write. Each is told by how it starts, since its name may be anything. */
public enum FileKind {
    /** A source file may have a table of results in a comment, but not on its first line. */
    RUN(
            "a saved run",
            "(?i:(sep=.\\R)?\"?Benchmark\"?[,;\t]\"?Mode\\b.*\\bScore\\b)", // "Benchmark","Mode",...,"Score"
            "\\s*\\[\\s*\\{(?s:.*)\"primaryMetric\"", // [{... "primaryMetric"
            "Benchmark .*Mode +Cnt +Score ", // JMH's text table
            "\\\\begin\\{tabular}.*\\R.*\\\\texttt\\{Benchmark}"), // its LaTeX table
    REPORT(
            "a report",
            // Text or Markdown: a job's title with its mode in brackets. A table's header follows.
            ".*\\((avgt|thrpt|sample|ss)\\b.*\\R\\R(?s:.*?)\\S +(forks\\b.* verdict|rank)\\b",
            "No job is in (both files|more than one file)",
            "kernel,score,unit,ratio,", // CSV
            "<!DOCTYPE html>(\\R.*){4,8}<title>merge2048: ",
            "<svg .*\\R<title>2048 merge kernels, ranked"),
    /** A few warnings of the JVM may come before its first line. */
    LOG("a log of JMH", "(.*\\R){0,3}# (JMH version|Detecting actual CPU count)");

    private final String description;
    private final Pattern start;

    FileKind(String description, String... starts) {
        this.description = description;
        start = Pattern.compile(String.join("|", starts));
    }

    boolean isKindOf(Path file) {
        try {
            String text = TextFile.read(file.toAbsolutePath().toString());
            return start.matcher(text).lookingAt();
        } catch (BadInputException unreadable) {
            return false;
        }
    }

    @Override
    public String toString() {
        return description;
    }
}
