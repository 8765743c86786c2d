package merge2048.results.stats;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Run;
import org.jspecify.annotations.Nullable;

/**
 * All that some runs tell.
 *
 * @param comparisons each run's runtimes against its first runtime, then each later run against the first run
 * @param baseline the contestant that ratios are to, or null for each ranking's leader
 */
public record Analysis(
        List<Run> runs,
        List<Ranking> rankings,
        List<Comparison> comparisons,
        @Nullable String baseline) {

    /** The rows that one run has for one job. */
    private record Part(Run run, List<Result> results) {}

    public static Analysis of(List<Run> runs, @Nullable String baseline) {
        List<Comparison> comparisons = new ArrayList<>();
        runs.forEach(run -> comparisons.addAll(Comparison.ofRuntimes(run)));
        runs.stream().skip(1).forEach(later -> comparisons.add(Comparison.of(runs.get(0), later, false, baseline, 1)));
        return new Analysis(runs, rank(runs, baseline), comparisons, baseline);
    }

    /** A ranking per job and run; but runs that share a job and none of its contestants are ranked as one. */
    static List<Ranking> rank(List<Run> runs, @Nullable String baseline) {
        Map<String, List<Part>> jobs = new LinkedHashMap<>();
        for (Run run : runs) {
            run.grouped(Job::key)
                    .forEach((job, results) ->
                            jobs.computeIfAbsent(job, key -> new ArrayList<>()).add(new Part(run, results)));
        }
        List<Ranking> rankings = new ArrayList<>();
        for (List<Part> parts : jobs.values()) {
            List<Result> all =
                    parts.stream().flatMap(part -> part.results.stream()).toList();
            if (all.stream().map(Result::key).distinct().count() == all.size()) {
                rankings.add(new Ranking(parts.stream().map(Part::run).toList(), all, baseline));
            } else {
                parts.forEach(part -> rankings.add(new Ranking(List.of(part.run), part.results, baseline)));
            }
        }
        return rankings;
    }

    /** Reasons to trust the verdict less. */
    public List<String> warnings() {
        return Warnings.about(this);
    }
}
