package merge2048.results.report;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.RunFact;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;

/** Names the jobs and rankings of one report or run, as briefly as still tells them apart. */
public final class JobNames {
    private final boolean severalFiles;

    /** The short names that stand for benchmarks of more than one package. */
    private final Set<String> ambiguous = new HashSet<>();

    private final List<String> sharedParams;
    private final boolean ofOneKind;

    public JobNames(List<Job> jobs) {
        this(jobs, false);
    }

    JobNames(Analysis analysis) {
        this(
                analysis.rankings().stream().map(Ranking::job).toList(),
                analysis.files().size() > 1);
    }

    private JobNames(List<Job> jobs, boolean severalFiles) {
        this.severalFiles = severalFiles;
        Map<String, String> benchmarks = new HashMap<>();
        for (Job job : jobs) {
            if (!benchmarks
                    .computeIfAbsent(job.shortName(), name -> job.benchmark())
                    .equals(job.benchmark())) {
                ambiguous.add(job.shortName());
            }
        }
        Job first = jobs.get(0);
        sharedParams = first.params().keySet().stream()
                .filter(param -> jobs.stream().allMatch(job -> job.param(param).equalsIgnoreCase(first.param(param))))
                .toList();
        ofOneKind = jobs.stream().allMatch(job -> kind(job).equalsIgnoreCase(kind(first)));
    }

    /** The benchmark, its mode, and its threads if there are several. The package is left out unless it tells two apart. */
    String kind(Job job) {
        return job.kind(ambiguous.contains(job.shortName()));
    }

    String full(Job job) {
        return job.name(ambiguous.contains(job.shortName()));
    }

    String row(Result result) {
        return result.contestant() + " on " + full(result.job());
    }

    boolean areOfOneKind() {
        return ofOneKind;
    }

    /** Without the parameters that all jobs share. */
    Job withoutShared(Job job) {
        Job rest = job;
        for (String param : sharedParams) {
            rest = rest.without(param);
        }
        return rest;
    }

    /** What sets a job apart from the others; empty if there are none. */
    public String brief(Job job) {
        return ((ofOneKind ? "" : kind(job)) + " " + withoutShared(job).settings()).strip();
    }

    /** The files that a ranking comes from, if the report has several. */
    String source(Ranking ranking) {
        return severalFiles ? ranking.fileNames() : "";
    }

    /** A ranking's source, then some name for its job. */
    String withSource(Ranking ranking, String job) {
        return source(ranking) + (severalFiles && !job.isEmpty() ? ": " : "") + job;
    }

    String title(Ranking ranking) {
        boolean rough = ranking.standings().stream()
                .anyMatch(standing -> standing.result().says(RunFact.PRESET, "quick"));
        return withSource(ranking, full(ranking.job())) + (rough ? " [rough]" : "");
    }
}
