package merge2048.stats;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import merge2048.results.Result;
import merge2048.results.ResultFile;

/**
 * All that some result files tell.
 *
 * @param missing rows of the first file that a later one lacks
 * @param added rows of a later file that the first lacks
 */
public record Analysis(
        List<ResultFile> files,
        List<Ranking> rankings,
        List<Change> changes,
        List<Unmatched> missing,
        List<Unmatched> added,
        List<String> warnings) {

    /** A row that is on one side only, when {@code source} is held against the first file. */
    public record Unmatched(String source, Result result) {}

    private record Part(ResultFile file, List<Result> results) {}

    private record Pair(String source, Result before, Result after) {}

    public static Analysis of(List<ResultFile> files) {
        List<String> warnings = new ArrayList<>();
        files.forEach(file -> warnings.addAll(Warnings.about(file, files.size() > 1)));
        List<Ranking> rankings = rank(files, warnings);

        List<Pair> pairs = new ArrayList<>();
        List<Unmatched> missing = new ArrayList<>();
        List<Unmatched> added = new ArrayList<>();
        for (ResultFile later : files.subList(1, files.size())) {
            Map<String, Result> unpaired = files.get(0).primary().stream()
                    .collect(Collectors.toMap(Result::key, Function.identity(), (a, b) -> a, LinkedHashMap::new));
            for (Result after : later.primary()) {
                Result before = unpaired.remove(after.key());
                if (before == null) {
                    added.add(new Unmatched(later.name(), after));
                } else {
                    pairs.add(new Pair(later.name(), before, after));
                }
            }
            unpaired.values().forEach(before -> missing.add(new Unmatched(later.name(), before)));
        }
        List<Change> changes = pairs.stream()
                .map(pair -> new Change(
                        pair.source,
                        pair.after,
                        Ratio.of(Sample.of(pair.after), Sample.of(pair.before), false, Ratio.RISK / pairs.size())))
                .toList();
        return new Analysis(
                files,
                rankings,
                changes,
                missing,
                added,
                warnings.stream().distinct().toList());
    }

    /** A ranking per job and file; but files that share a job and none of its contestants are ranked as one. */
    private static List<Ranking> rank(List<ResultFile> files, List<String> warnings) {
        Map<String, List<Part>> jobs = new LinkedHashMap<>();
        for (ResultFile file : files) {
            file.primary().stream()
                    .collect(Collectors.groupingBy(
                            result -> result.job().key(), LinkedHashMap::new, Collectors.toList()))
                    .forEach((job, results) ->
                            jobs.computeIfAbsent(job, key -> new ArrayList<>()).add(new Part(file, results)));
        }
        List<Ranking> rankings = new ArrayList<>();
        for (List<Part> parts : jobs.values()) {
            List<Result> all =
                    parts.stream().flatMap(part -> part.results.stream()).toList();
            if (parts.size() > 1 && all.stream().map(Result::key).distinct().count() == all.size()) {
                String names = parts.stream().map(part -> part.file.name()).collect(Collectors.joining(" + "));
                rankings.add(Ranking.of(names, all, false));
                warnings.add(
                        names
                                + " are ranked together but were not interleaved: intervals are widened by 4%, but a machine can drift more");
            } else {
                parts.forEach(
                        part -> rankings.add(Ranking.of(part.file.name(), part.results, part.file.interleaved())));
            }
        }
        return rankings;
    }
}
