package merge2048.results.report;

import java.util.Collections;
import java.util.List;
import merge2048.results.stats.Change;

/** The columns that a table gives to a change. Those that stay empty are left out later. */
final class ChangeCells {
    /** The interval and the verdict are those of the own change, where there is one. */
    static final List<String> HEADER = List.of("change", "own change", "95% interval", "B/op", "verdict");

    static final List<String> NONE = Collections.nCopies(HEADER.size(), "");

    /** The bytes of one kernel differ by less than this from run to run. */
    private static final double NOISE_OF_BYTES = 0.05;

    private ChangeCells() {}

    static List<String> of(Change change) {
        String own = change.own() == null ? "" : Wording.percent(change.own().value());
        return List.of(
                Wording.percent(change.ratio().value()),
                own,
                Wording.percentInterval(change.judged()),
                bytes(change),
                verdict(change));
    }

    /** Empty unless they have changed. */
    private static String bytes(Change change) {
        double before = change.before().bytesPerOperation().orElse(Double.NaN);
        double after = change.after().bytesPerOperation().orElse(Double.NaN);
        boolean changed = Math.abs(after - before) > 1 + NOISE_OF_BYTES * before;
        return changed ? Wording.bytes(change.before()) + " to " + Wording.bytes(change.after()) : "";
    }

    static String verdict(Change change) {
        if (change.cold()) {
            return "cold";
        }
        if (change.judged().isSlower()) {
            return "slower";
        }
        return change.judged().isFaster() ? "faster" : "no clear change";
    }

    static boolean isClear(Change change) {
        return !change.cold() && (change.judged().isSlower() || change.judged().isFaster());
    }
}
