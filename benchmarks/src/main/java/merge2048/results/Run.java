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
 * @param continuable whether {@code --continue} can add rounds to its file
 */
public record Run(String name, History history, List<Result> results, List<Doubt> doubts, boolean continuable) {
    /**
     * What reading a file has left unsure.
     *
     * @param resultsMissing whether the file had results, or should have had, that are not among the run's
     */
    public record Doubt(String description, boolean resultsMissing) {}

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
        public History and(History other) {
            return new History(
                    date,
                    inRounds && other.inRounds && date.equalsIgnoreCase(other.date),
                    quick || other.quick,
                    Math.max(continuations, other.continuations),
                    complete && other.complete);
        }
    }

    /** A run that has just been timed. */
    public Run(String name, History history, List<Result> results) {
        this(name, history, results, List.of(), history.inRounds);
    }

    public Run named(String otherName) {
        return new Run(otherName, history, results, doubts, continuable);
    }

    public Run notContinuable() {
        return new Run(name, history, results, doubts, false);
    }

    /** Its results by the name of their runtime. In a file of JMH alone, a parameter of that name is like any other. */
    public Map<String, List<Result>> byRuntime() {
        return grouped(job -> history.equals(History.UNKNOWN) ? "" : job.param(Job.RUNTIME));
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
    public List<Disturbance> disturbances() {
        Stream<Conditions> all = results.stream().map(Result::conditions);
        return all.flatMap(one -> one.disturbances().stream()).distinct().toList();
    }
}
