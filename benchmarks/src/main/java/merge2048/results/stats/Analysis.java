package merge2048.results.stats;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import merge2048.results.Result;
import merge2048.results.ResultFile;
import org.jspecify.annotations.Nullable;

/**
 * All that some result files tell.
 *
 * @param comparisons each file's runtimes against its first runtime, then each later file against the first file
 * @param baseline the contestant that ratios are to, or null for each ranking's leader
 */
public record Analysis(
        List<ResultFile> files,
        List<Ranking> rankings,
        List<Comparison> comparisons,
        @Nullable String baseline) {

    /** The rows that one file has for one job. */
    private record Part(ResultFile file, List<Result> results) {}

    public static Analysis of(List<ResultFile> files, @Nullable String baseline) {
        List<Comparison> comparisons = new ArrayList<>();
        files.forEach(file -> comparisons.addAll(Comparison.ofRuntimes(file)));
        files.stream().skip(1).forEach(later -> comparisons.add(Comparison.ofFiles(files.get(0), later, baseline)));
        return new Analysis(files, rank(files, baseline), comparisons, baseline);
    }

    /** A ranking per job and file; but files that share a job and none of its contestants are ranked as one. */
    static List<Ranking> rank(List<ResultFile> files, @Nullable String baseline) {
        Map<String, List<Part>> jobs = new LinkedHashMap<>();
        for (ResultFile file : files) {
            byJob(file.results())
                    .forEach((job, results) ->
                            jobs.computeIfAbsent(job, key -> new ArrayList<>()).add(new Part(file, results)));
        }
        List<Ranking> rankings = new ArrayList<>();
        for (List<Part> parts : jobs.values()) {
            List<Result> all =
                    parts.stream().flatMap(part -> part.results.stream()).toList();
            if (all.stream().map(Result::key).distinct().count() == all.size()) {
                rankings.add(new Ranking(parts.stream().map(Part::file).toList(), all, baseline));
            } else {
                parts.forEach(part -> rankings.add(new Ranking(List.of(part.file), part.results, baseline)));
            }
        }
        return rankings;
    }

    static Map<String, List<Result>> byJob(List<Result> results) {
        return results.stream()
                .collect(Collectors.groupingBy(result -> result.job().key(), LinkedHashMap::new, Collectors.toList()));
    }

    /** Reasons to trust the verdict less. */
    public List<String> warnings() {
        return Warnings.about(this);
    }
}
