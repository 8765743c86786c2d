package merge2048.cli;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import merge2048.board.BadInputException;

/** Reads the value of {@code --time}. */
final class Durations {
    /** A number and its unit, such as {@code 20s} or {@code 1.5 min}. Several may follow each other, as in {@code 1h30m}. */
    private static final Pattern PART = Pattern.compile("(?i)\\s*(?<number>\\d+([.,]\\d+)?)\\s*(?<unit>[a-z]+)\\s*");

    private static final Map<String, Double> SECONDS_BY_UNIT =
            Map.of("ms", 0.001, "s", 1.0, "sec", 1.0, "m", 60.0, "min", 60.0, "h", 3600.0);

    private Durations() {}

    static Duration parse(String text) {
        Matcher part = PART.matcher(text);
        double seconds = 0;
        do {
            Double unit =
                    part.lookingAt() ? SECONDS_BY_UNIT.get(part.group("unit").toLowerCase(Locale.ROOT)) : null;
            if (unit == null) {
                throw new BadInputException("--time needs a time with its unit, such as 90s or 5m, not '" + text + "'");
            }
            seconds += unit * Double.parseDouble(part.group("number").replace(',', '.'));
            part.region(part.end(), text.length());
        } while (part.regionStart() < text.length());
        return Duration.ofNanos(Math.round(seconds * 1e9));
    }
}
