package merge2048.report;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import merge2048.results.Job;
import merge2048.results.ResultFile;
import merge2048.results.RunFact;
import merge2048.stats.Analysis;
import merge2048.stats.Ranking;

/** Names the jobs and rankings of one report, as briefly as still tells them apart. */
final class JobNames {
    private final List<Job> jobs;
    private final boolean severalFiles;
    private final List<String> sharedParams;

    JobNames(Analysis analysis) {
        jobs = analysis.rankings().stream().map(Ranking::job).distinct().toList();
        severalFiles = analysis.files().size() > 1;
        sharedParams = jobs.get(0).params().keySet().stream()
                .filter(param -> jobs.stream()
                        .allMatch(job ->
                                job.param(param).equalsIgnoreCase(jobs.get(0).param(param))))
                .toList();
    }

    /** The benchmark, its mode, and its threads if there are several. The package is left out unless it tells two apart. */
    String kind(Job job) {
        boolean twins = jobs.stream()
                .anyMatch(other -> other.shortName().equals(job.shortName())
                        && !other.benchmark().equals(job.benchmark()));
        String threads = job.threads() > 1 ? ", " + job.threads() + " threads" : "";
        return ((twins ? job.benchmark() : job.shortName()) + " (" + job.mode() + threads + ")").strip();
    }

    String full(Job job) {
        return (kind(job) + " " + job.settings()).strip();
    }

    boolean areOfOneKind() {
        return jobs.stream()
                        .map(job -> kind(job).toLowerCase(Locale.ROOT))
                        .distinct()
                        .count()
                == 1;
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
    String brief(Job job) {
        return ((areOfOneKind() ? "" : kind(job)) + " " + withoutShared(job).settings()).strip();
    }

    /** The files that a ranking comes from, if the report has several. */
    String source(Ranking ranking) {
        return severalFiles ? fileNames(ranking) : "";
    }

    static String fileNames(Ranking ranking) {
        return ranking.files().stream().map(ResultFile::name).collect(Collectors.joining(" + "));
    }

    /** A ranking's source, then some name for its job. */
    String withSource(Ranking ranking, String job) {
        return source(ranking) + (severalFiles && !job.isEmpty() ? ": " : "") + job;
    }

    String title(Ranking ranking) {
        boolean rough = ranking.files().stream().anyMatch(file -> file.says(RunFact.PRESET, "quick"));
        return withSource(ranking, full(ranking.job())) + (rough ? " [rough]" : "");
    }
}
