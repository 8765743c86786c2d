package merge2048.input;

import java.io.File;
import java.util.regex.Pattern;
import merge2048.board.BadInputException;

/**
 * The value of an option such as {@code --kernel-path old=v1/Mine.java}.
 *
 * @param label empty if there is none
 */
public record Labelled(String label, String value) {
    /** Letters, digits and a few signs. It starts with none that would make it a formula in a spreadsheet. */
    private static final Pattern ONE_WORD = Pattern.compile("[\\p{L}\\p{N}_$][\\p{L}\\p{N}_$.+-]*");

    public static Labelled parse(String argument) {
        String[] parts = argument.split("=", 2);
        return parts.length == 2 && isOneWord(parts[0]) ? new Labelled(parts[0], parts[1]) : new Labelled("", argument);
    }

    /** For a value that is a path or a command. A file whose name has an equals sign is still just that file. */
    public static Labelled parsePath(String argument) {
        Labelled parsed = new File(argument).exists() ? new Labelled("", argument) : parse(argument);
        if (parsed.value.isBlank()) {
            throw new BadInputException("'" + argument + "' names no kernel or program");
        }
        return new Labelled(parsed.label, withHomeFolder(parsed.value));
    }

    public static boolean isOneWord(String name) {
        return ONE_WORD.matcher(name).matches();
    }

    /** A shell does not expand a tilde that follows {@code NAME=}. */
    public static String withHomeFolder(String path) {
        return path.startsWith("~/") ? System.getProperty("user.home") + path.substring(1) : path;
    }
}
