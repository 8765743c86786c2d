package merge2048.results.format;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import merge2048.results.Pace;
import org.jspecify.annotations.Nullable;

/** A pace in words, as a result file holds it: {@code warm-up 4 x 250 ms and until steady then 3 x 150 ms}. */
public final class PaceText {
    private static final Pattern PACE =
            Pattern.compile("(?i)warm-up(?<warmUp>.*?)(?<steady> until steady)? then (?<measurement>.*)");

    /** {@code 4 x 250 ms} or {@code 1 x one call} */
    private static final Pattern PHASE =
            Pattern.compile("(?i)(?<count>\\d{1,9}) x ((?<millis>\\d+([.,]\\d+)?) ms|one call)");

    private PaceText() {}

    /** Empty for a pace that is not known. */
    public static String of(@Nullable Pace pace) {
        if (pace == null) {
            return "";
        }
        List<String> warmUp = new ArrayList<>();
        if (pace.warmUp().iterations() > 0 || !pace.untilSteady()) {
            warmUp.add(of(pace.warmUp()));
        }
        if (pace.untilSteady()) {
            warmUp.add("until steady");
        }
        return "warm-up " + String.join(" and ", warmUp) + " then " + of(pace.measurement());
    }

    private static String of(Pace.Phase phase) {
        return phase.iterations() + " x " + (phase.time().isZero() ? "one call" : millis(phase.time()));
    }

    static String millis(Duration time) {
        return BigDecimal.valueOf(time.toNanos(), 6).stripTrailingZeros().toPlainString() + " ms";
    }

    /** Empty if the text states no pace. */
    static Optional<Pace> parse(String text) {
        Matcher pace = PACE.matcher(text);
        if (!pace.matches()) {
            return Optional.empty();
        }
        return Optional.of(
                new Pace(phase(pace.group("warmUp")), pace.group("steady") != null, phase(pace.group("measurement"))));
    }

    private static Pace.Phase phase(String text) {
        Matcher phase = PHASE.matcher(text);
        if (!phase.find()) {
            return Pace.Phase.NONE;
        }
        double millis = Double.parseDouble(
                requireNonNullElse(phase.group("millis"), "0").replace(',', '.'));
        return new Pace.Phase(Integer.parseInt(phase.group("count")), Duration.ofNanos(Math.round(millis * 1e6)));
    }
}
