package merge2048.stats;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import merge2048.results.Fact;
import merge2048.results.Fork;
import merge2048.results.Result;
import merge2048.results.ResultFile;

/** Reasons to trust a file's verdict less. */
final class Warnings {
    private static final double WIDE = 1.25;
    private static final double WARMING = 1.2;

    private Warnings() {}

    static List<String> about(ResultFile file, boolean named) {
        List<String> found = new ArrayList<>();
        if (file.says(Fact.STATUS, "partial")) {
            found.add("partial results: the run was stopped, or a kernel failed");
        }
        if (file.says(Fact.PRESET, "quick")) {
            found.add("rough results: --quick has few rounds and a short warm-up");
        }
        if (file.primary().stream().anyMatch(result -> result.forks().size() < 2)) {
            found.add("the statistics are weaker: fork data is missing, or there is only one fork");
        }
        if (!file.interleaved() && file.primary().size() > 1) {
            found.add("the forks were not interleaved: intervals are widened by 4%, but a machine can drift more");
        }
        name(file, Warnings::disagree, "forks disagree by more than 25% for %s: is the machine busy?", found);
        name(file, Warnings::warming, "a fork may still have been warming up for %s: try a larger -wi", found);
        List<String> all = new ArrayList<>(file.doubts());
        found.forEach(warning -> all.add(named ? file.name() + ": " + warning : warning));
        return all;
    }

    private static void name(ResultFile file, Predicate<Result> test, String message, List<String> found) {
        List<String> names = file.primary().stream()
                .filter(test)
                .map(Result::contestant)
                .distinct()
                .toList();
        if (!names.isEmpty()) {
            found.add(message.replace("%s", String.join(", ", names)));
        }
    }

    private static boolean disagree(Result result) {
        DoubleSummaryStatistics scores =
                result.forks().stream().mapToDouble(Fork::score).summaryStatistics();
        return scores.getCount() > 1 && scores.getMax() > WIDE * scores.getMin();
    }

    /** Some fork's first measured iteration took much longer than every one in its second half. */
    private static boolean warming(Result result) {
        boolean throughput = result.mode().equals("thrpt");
        return result.forks().stream()
                .map(Fork::iterations)
                .filter(scores -> scores.size() > 1)
                .anyMatch(scores -> scores.subList(scores.size() / 2, scores.size()).stream()
                        .allMatch(later -> (throughput ? later / scores.get(0) : scores.get(0) / later) > WARMING));
    }
}
