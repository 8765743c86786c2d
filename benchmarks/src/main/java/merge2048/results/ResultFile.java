package merge2048.results;

import java.util.List;

/**
 * The results of one run.
 *
 * @param format the version of our additions to JMH's CSV and JSON, or 0 for a file without them
 * @param doubts what reading the file left unsure
 */
public record ResultFile(String name, int format, List<Result> results, List<String> doubts) {
    /** The version that we write. */
    public static final int FORMAT = 2;

    /** Whether fork n of every row ran in round n. Rows pasted together from two of our runs did not. */
    public boolean ranInRounds() {
        return format > 0 && Result.values(results, RunFact.DATE).size() == 1;
    }

    public boolean says(RunFact fact, String value) {
        return results.stream().anyMatch(result -> result.says(fact, value));
    }
}
