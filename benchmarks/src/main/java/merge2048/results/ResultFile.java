package merge2048.results;

import java.util.List;

/**
 * The results of one run.
 *
 * @param format the version of our additions to JMH's CSV and JSON, or 0 for a file without them
 * @param doubts what reading the file left unsure
 * @param ranInRounds whether forks with the same round number ran together; not so in rows pasted together from two runs
 */
public record ResultFile(String name, int format, List<Result> results, List<String> doubts, boolean ranInRounds) {
    /** The version that we write. */
    public static final int FORMAT = 3;

    public ResultFile(String name, int format, List<Result> results, List<String> doubts) {
        this(
                name,
                format,
                results,
                doubts,
                format > 0 && Result.values(results, RunFact.DATE).size() == 1);
    }

    /** The rows of a run of this release. */
    public static ResultFile ofRun(String name, List<Result> results) {
        return new ResultFile(name, FORMAT, results, List.of());
    }

    public boolean says(RunFact fact, String value) {
        return results.stream().anyMatch(result -> result.says(fact, value));
    }
}
