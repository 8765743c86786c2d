package merge2048.privacy;

import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;
import merge2048.process.Machine;

/** Hides the user's name and the host's, which the message of an exception may hold. */
public final class PersonalNames {
    private static final String ANY_NAME =
            Machine.names().stream().map(Pattern::quote).collect(joining("|"));
    private static final Pattern AS_WHOLE_WORD = Pattern.compile("(?<!\\p{Alnum})(" + ANY_NAME + ")(?!\\p{Alnum})");

    private PersonalNames() {}

    public static String hideIn(String text) {
        return AS_WHOLE_WORD.matcher(text).replaceAll("<name>");
    }
}
