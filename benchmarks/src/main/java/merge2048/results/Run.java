package merge2048.results;

import java.util.List;

/**
 * The results of one run, whether it is still going or was read from a file.
 *
 * @param name what reports call it: the name of its file
 * @param format the version of our additions to JMH's CSV and JSON, or 0 for a file without them
 * @param doubts what reading the file left unsure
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
        List<String> renamed = doubts.stream()
                .map(doubt -> doubt.replace(name + ",", otherName + ","))
                .toList();
        return new Run(otherName, format, history, results, renamed);
    }

    /** The signs that it was disturbed, each once. */
    public List<String> disturbances() {
        return results.stream()
                .flatMap(result -> result.conditions().disturbances().stream())
                .distinct()
                .toList();
    }
}
