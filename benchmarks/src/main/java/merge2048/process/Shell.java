package merge2048.process;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Writes commands for the user to paste. */
public enum Shell {
    POSIX,
    /** cmd.exe and PowerShell. There is no telling which of them the user has, so a command must suit both. */
    WINDOWS;

    private static final Pattern PLAIN_IN_POSIX = Pattern.compile("[\\p{L}\\p{N}_=,.:/+-]+");

    /** PowerShell splits a word at a comma, and an option such as {@code -XX:a} at a colon or a dot. */
    private static final Pattern PLAIN_IN_WINDOWS = Pattern.compile("-[\\w-]+|(?!-)[\\p{L}\\p{N}_=./+-]+");

    /** What one of Windows's shells still acts on within double quotes, or takes for a quote. */
    private static final Pattern UNQUOTABLE_IN_WINDOWS = Pattern.compile("[\"\u201c-\u201e%!$`]|\\\\$|^$");

    public static Shell ofThisMachine() {
        return Machine.isWindows() ? WINDOWS : POSIX;
    }

    /** The words as one line, quoted so that each stays one word of plain text. Empty if that cannot be done. */
    public Optional<String> line(List<String> words) {
        if (this == WINDOWS && words.stream().anyMatch(UNQUOTABLE_IN_WINDOWS.asPredicate())) {
            return Optional.empty();
        }
        return Optional.of(words.stream().map(this::quoted).collect(joining(" ")));
    }

    private String quoted(String word) {
        if (this == WINDOWS) {
            return PLAIN_IN_WINDOWS.matcher(word).matches() ? word : '"' + word + '"';
        }
        return PLAIN_IN_POSIX.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
