package merge2048.results.report;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import merge2048.results.Fact;
import merge2048.results.Job;
import merge2048.results.Result;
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
                analysis.runs().size() > 1);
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
    private String kind(Job job) {
        return job.kind(ambiguous.contains(job.shortName()));
    }

    String full(Job job) {
        return job.name(ambiguous.contains(job.shortName()));
    }

    String row(Result result) {
        return result.contestant() + " on " + full(result.job());
    }

    /** What sets a job apart from the others; empty if there are none. */
    public String brief(Job job) {
        Job rest = job;
        for (String param : sharedParams) {
            rest = rest.without(param);
        }
        return ((ofOneKind ? "" : kind(job)) + " " + rest.settings()).strip();
    }

    /** A ranking's runs, if the report has several, and then some name for its job. */
    String withSource(Ranking ranking, String job) {
        return severalFiles ? ranking.runNames() + (job.isEmpty() ? "" : ": ") + job : job;
    }

    /** The user's own boards have to repeat, which flatters some kernels if they are few. So the title counts them. */
    String title(Ranking ranking) {
        String boards = ranking.standings().stream()
                .map(standing -> standing.result().fact(Fact.BOARDS))
                .filter(count -> !count.isEmpty())
                .map(count -> count.equals("1") ? " [1 board, repeated]" : " [" + count + " boards, repeated]")
                .findFirst()
                .orElse("");
        boolean rough = ranking.runs().stream().anyMatch(run -> run.history().quick());
        return withSource(ranking, full(ranking.job())) + boards + (rough ? " [rough]" : "");
    }
}
