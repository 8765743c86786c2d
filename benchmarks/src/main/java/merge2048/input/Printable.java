package merge2048.input;

import java.util.regex.Pattern;

/** Makes text from a user's file or program safe to print. */
public final class Printable {
    /** Control characters, invisible ones such as those that reverse the text, and Unicode's line breaks. */
    private static final Pattern STEERS_A_TERMINAL = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

    private Printable() {}

    /** One line, with a space for each character that would steer a terminal. */
    public static String of(String text) {
        return STEERS_A_TERMINAL.matcher(text).replaceAll(" ");
    }
}
