package merge2048.results;

import java.util.List;

/** The results of one run. */
public final class ResultFile {
    /** The version that we write. */
    public static final int FORMAT = 3;

    private final String name;
    private final int format;
    private final List<Result> results;
    private final List<String> doubts;
    private final boolean ranInRounds;

    public ResultFile(String name, int format, List<Result> results, List<String> doubts) {
        this.name = name;
        this.format = format;
        this.results = results;
        this.doubts = doubts;
        ranInRounds = format > 0 && Result.values(results, RunFact.DATE).size() == 1;
    }

    /** The rows of a run of this release. */
    public static ResultFile ofRun(String name, List<Result> results) {
        return new ResultFile(name, FORMAT, results, List.of());
    }

    public String name() {
        return name;
    }

    /** The version of our additions to JMH's CSV and JSON, or 0 for a file without them. */
    public int format() {
        return format;
    }

    public List<Result> results() {
        return results;
    }

    /** What reading the file left unsure. */
    public List<String> doubts() {
        return doubts;
    }

    /** Whether forks with the same round number ran together. In rows pasted together from two runs, they did not. */
    public boolean ranInRounds() {
        return ranInRounds;
    }

    public boolean says(RunFact fact, String value) {
        return results.stream().anyMatch(result -> result.says(fact, value));
    }
}
