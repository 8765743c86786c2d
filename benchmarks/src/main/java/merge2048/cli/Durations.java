package merge2048.cli;

import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import merge2048.board.BadInputException;

/** Spans of time as users type them. */
final class Durations {
    private static final String NUMBER = "(\\d{1,6}(?:\\.\\d+)?) ?";
    private static final Pattern FORM =
            Pattern.compile("(?i)(?:" + NUMBER + "h)? ?(?:" + NUMBER + "m(?:in)?)? ?(?:" + NUMBER + "s(?:ec)?)?");

    private Durations() {}

    /** Reads the value of an option, such as {@code 20s}, {@code 1.5m} or {@code 1h30m}. A bare number is ambiguous. */
    static Duration parse(String option, String text) {
        Matcher parts = FORM.matcher(text.strip());
        double seconds = 0;
        for (int part = 1; part <= 3 && parts.matches(); part++) {
            seconds = 60 * seconds + (parts.group(part) == null ? 0 : Double.parseDouble(parts.group(part)));
        }
        if (seconds == 0) {
            throw new BadInputException(option + " needs a time with its unit, such as 20s or 5m, not '" + text + "'");
        }
        return Duration.ofMillis(Math.round(1000 * seconds));
    }
}
