package merge2048.process;

import java.io.File;
import java.util.List;
import java.util.stream.Collectors;

/** Writes commands for the user to paste. */
public final class Shell {
    private Shell() {}

    /** The words as one line, quoted so that each stays one word of plain text. */
    public static String line(List<String> words) {
        return words.stream()
                .map(word -> word.matches("[\\p{L}\\p{N}_=,.:/+-]+") ? word : quoted(word))
                .collect(Collectors.joining(" "));
    }

    /** Nothing is special within single quotes, in a POSIX shell or in PowerShell. They differ in how to write one. */
    private static String quoted(String word) {
        return "'" + word.replace("'", File.separatorChar == '/' ? "'\\''" : "''") + "'";
    }
}
