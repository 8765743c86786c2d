package merge2048.results;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The results of one run, whether it is still going or was read from a file.
 *
 * @param name what reports call it: the name of its file
 * @param format the version of our additions to JMH's CSV and JSON, or 0 for a file without them
 * @param doubts what reading the file left unsure, each with its line
 */
public record Run(String name, int format, History history, List<Result> results, List<String> doubts) {
    /** The version that we write. */
    public static final int FORMAT = 4;

    /**
     * How a run came about.
     *
     * @param date its start in UTC; empty if its file does not tell
     * @param inRounds whether forks with the same round number took turns
     * @param continuations how often {@code --continue} has added rounds
     * @param complete false while it is going, and if it was stopped or lost a contestant
     */
    public record History(String date, boolean inRounds, boolean quick, int continuations, boolean complete) {
        /** That of a file which JMH alone has written. */
        public static final History UNKNOWN = new History("", false, false, 0, true);

        /** The history of rows that stand in one file. Rows that were pasted together from two runs took no turns. */
        History and(History other) {
            return new History(
                    date,
                    inRounds && other.inRounds && date.equalsIgnoreCase(other.date),
                    quick || other.quick,
                    Math.max(continuations, other.continuations),
                    complete && other.complete);
        }
    }

    public Run(String name, History history, List<Result> results) {
        this(name, FORMAT, history, results, List.of());
    }

    public Run named(String otherName) {
        return new Run(otherName, format, history, results, doubts);
    }

    /** Its results by something about their jobs, in their order. */
    public Map<String, List<Result>> grouped(Function<Job, String> by) {
        return results.stream()
                .collect(Collectors.groupingBy(row -> by.apply(row.job()), LinkedHashMap::new, Collectors.toList()));
    }

    public List<Result> failed() {
        return results.stream().filter(Result::failed).toList();
    }

    /** The signs that it was disturbed, each once. */
    public List<String> disturbances() {
        Stream<Conditions> all = results.stream().map(Result::conditions);
        return all.flatMap(one -> one.disturbances().stream()).distinct().toList();
    }
}
