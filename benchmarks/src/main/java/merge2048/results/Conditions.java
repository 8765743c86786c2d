package merge2048.results;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Under what conditions a result was measured.
 *
 * @param pace null unless our runner timed it and its file tells
 * @param failure why the contestant dropped out; empty if it did not
 */
public record Conditions(Map<Fact, String> facts, @Nullable Pace pace, List<Disturbance> disturbances, String failure) {
    public static final Conditions UNKNOWN = of(Map.of(), null);

    /** Those of a result with which nothing went wrong. */
    public static Conditions of(Map<Fact, String> facts, @Nullable Pace pace) {
        return new Conditions(facts, pace, List.of(), "");
    }

    public Conditions disturbedBy(Collection<Disturbance> more) {
        List<Disturbance> all =
                Stream.concat(disturbances.stream(), more.stream()).distinct().toList();
        return new Conditions(facts, pace, all, failure);
    }

    /** An earlier failure stands. */
    public Conditions failedFor(String reason) {
        return failure.isEmpty() ? new Conditions(facts, pace, disturbances, reason) : this;
    }
}
