package merge2048.results;

import java.util.List;
import java.util.Map;

/**
 * The results of one run.
 *
 * @param interleaved whether fork n of every row ran in round n
 * @param doubts what reading the file left unsure
 */
public record ResultFile(
        String name, List<Result> results, Map<Fact, String> facts, boolean interleaved, List<String> doubts) {
    /** The version of our additions to JMH's CSV and JSON. */
    public static final int FORMAT = 1;

    /** Where a JSON result keeps those additions. */
    public static final String JSON_KEY = "merge2048";

    public boolean says(Fact fact, String value) {
        return value.equalsIgnoreCase(facts.get(fact));
    }

    /** The rows that can be ranked. */
    public List<Result> primary() {
        return results.stream().filter(result -> !result.isSecondary()).toList();
    }
}
