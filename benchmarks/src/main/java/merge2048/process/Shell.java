package merge2048.process;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.util.List;

/** Writes commands for the user to paste. */
public final class Shell {
    private Shell() {}

    /** The words as one line, quoted so that each stays one word of plain text. */
    public static String line(List<String> words) {
        return words.stream().map(Shell::word).collect(joining(" "));
    }

    /** Nothing is special within single quotes, in a POSIX shell or in PowerShell. They differ in how to write one. */
    private static String word(String text) {
        String quote = File.separatorChar == '/' ? "'\\''" : "''";
        return text.matches("[\\p{L}\\p{N}_=,.:/+-]+") ? text : "'" + text.replace("'", quote) + "'";
    }
}
