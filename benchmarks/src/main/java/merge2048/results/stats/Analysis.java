package merge2048.results.stats;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import merge2048.results.Result;
import merge2048.results.Run;
import org.jspecify.annotations.Nullable;

/**
 * All that some runs tell.
 *
 * @param comparisons each run's runtimes against its first runtime, then each later run against the first run
 */
public record Analysis(List<Run> runs, List<Ranking> rankings, List<Comparison> comparisons, Question question) {
    /**
     * What the user wants to know.
     *
     * @param baseline the contestant that ratios are to, or null for each ranking's leader
     * @param by the parameter whose values compete, or null if kernels do
     * @param gated whether {@code --fail-if-slower} judges the changes
     */
    public record Question(
            @Nullable String baseline, @Nullable String by, boolean gated) {}

    public static Analysis of(List<Run> runs, @Nullable String baseline) {
        return answering(new Question(baseline, null, false), runs);
    }

    public static Analysis answering(Question question, List<Run> runs) {
        List<Comparison.Side> sides = runs.stream()
                .map(run -> new Comparison.Side(run, Ranking.allOf(run, question.baseline)))
                .toList();
        List<Comparison> comparisons = new ArrayList<>();
        sides.forEach(side -> comparisons.addAll(Comparison.ofRuntimes(side)));
        sides.stream()
                .skip(1)
                .forEach(later -> comparisons.add(Comparison.ofFiles(sides.get(0), later, question.baseline)));
        return new Analysis(runs, byJob(sides), comparisons, question);
    }

    /** A ranking for each job and run; but runs that share a job and none of its contestants are ranked as one. */
    private static List<Ranking> byJob(List<Comparison.Side> sides) {
        Map<String, List<Ranking>> jobs = sides.stream()
                .flatMap(side -> side.rankings().stream())
                .collect(groupingBy(ranking -> ranking.job().key(), LinkedHashMap::new, toList()));
        List<Ranking> rankings = new ArrayList<>();
        for (List<Ranking> ofJob : jobs.values()) {
            List<String> rows = ofJob.stream()
                    .flatMap(ranking -> ranking.results().stream())
                    .map(Result::key)
                    .toList();
            boolean shareNoContestant = ofJob.size() > 1 && Set.copyOf(rows).size() == rows.size();
            rankings.addAll(shareNoContestant ? List.of(Ranking.joined(ofJob)) : ofJob);
        }
        return rankings;
    }

    public @Nullable String baseline() {
        return question.baseline;
    }

    /** Reasons to trust the verdict less. */
    public List<String> warnings() {
        return Warnings.about(this);
    }
}
