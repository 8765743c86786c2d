package merge2048.run;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import merge2048.plan.Contestant;

/**
 * What one round of one job has brought.
 *
 * @param disturbances signs, other than the scores, that the measurements were disturbed
 */
public record RoundResult(
        List<Measurement> measurements, Map<Contestant, ForkFailure> failures, Set<String> disturbances) {

    static RoundResult empty() {
        return new RoundResult(new ArrayList<>(), new LinkedHashMap<>(), new LinkedHashSet<>());
    }
}
