package merge2048.results;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Under what conditions a result was measured.
 *
 * @param disturbances signs, other than the scores, that the job's measurements were disturbed
 * @param failure why the contestant dropped out; empty if it did not
 */
public record Conditions(Map<Fact, String> facts, List<String> disturbances, String failure) {
    public static final Conditions UNKNOWN = new Conditions(Map.of(), List.of(), "");

    /** How the one disturbance starts that hits all contestants of a round alike, so that a baseline cancels it. */
    public static final String BUSY = "the machine was busy";

    /** The same with more disturbances, and with a failure if it has none yet. Of that, only the first line is kept. */
    public Conditions with(Collection<String> moreSigns, String reason) {
        List<String> signs = Stream.concat(disturbances.stream(), moreSigns.stream())
                .distinct()
                .toList();
        String firstLine = Privacy.message(reason.lines().findFirst().orElse(""));
        return new Conditions(facts, signs, failure.isEmpty() ? firstLine : failure);
    }
}
