package merge2048.results.report;

import static java.util.stream.Collectors.groupingBy;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import merge2048.results.Fact;
import merge2048.results.Job;
import merge2048.results.OurBenchmark;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Standing;
import org.jspecify.annotations.Nullable;

/** Names the jobs, rankings and contestants of one report or run, as briefly as still tells them apart. */
public final class JobNames {
    /** Each file's name, with only as many of its folders as it takes to tell it from the others. */
    private final List<String> files;

    /** The parameter whose values compete, if that is not the kernel. */
    private final @Nullable String by;

    /** Whether two benchmarks differ in nothing but their package. */
    private final boolean withPackage;

    /** For each kind of job, the parameters that have one value in all jobs of that kind. */
    private final Map<String, List<String>> fixedParams = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    JobNames(Analysis analysis) {
        this(
                analysis.rankings().stream().map(Ranking::job).toList(),
                shortened(analysis.runs().stream().map(Run::name).toList()),
                analysis.question().by());
    }

    public JobNames(List<Job> jobs) {
        this(jobs, List.of(), null);
    }

    private JobNames(List<Job> jobs, List<String> files, @Nullable String by) {
        this.by = by;
        this.files = files;
        withPackage = count(jobs, Job::benchmark) > count(jobs, Job::shortName);
        jobs.stream()
                .collect(groupingBy(job -> job.kind(true).toLowerCase(Locale.ROOT)))
                .forEach((kind, alike) -> fixedParams.put(
                        kind,
                        alike.get(0).params().keySet().stream()
                                .filter(param -> count(alike, job -> job.param(param)) == 1)
                                .toList()));
    }

    /** Of {@code runs/old/a.csv} and {@code runs/new/a.csv}, this leaves {@code old/a.csv} and {@code new/a.csv}. */
    private static List<String> shortened(List<String> paths) {
        for (int folders = 0; ; folders++) {
            int kept = folders;
            List<String> names =
                    paths.stream().map(path -> withFolders(kept, path)).toList();
            if (Set.copyOf(names).size() == Set.copyOf(paths).size()) {
                return names;
            }
        }
    }

    private static String withFolders(int kept, String path) {
        List<String> parts = List.of(path.split("(?<=[/\\\\])")); // after each separator
        return String.join("", parts.subList(Math.max(parts.size() - 1 - kept, 0), parts.size()));
    }

    String file(int place) {
        return files.get(place);
    }

    /** A to Z for the first files, and then A2 and so on. */
    static String letter(int place) {
        return Character.toString('A' + place % 26) + (place < 26 ? "" : String.valueOf(place / 26 + 1));
    }

    /** How many different values the jobs have. */
    private static long count(List<Job> jobs, Function<Job, String> value) {
        Set<String> values = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        jobs.forEach(job -> values.add(value.apply(job)));
        return values.size();
    }

    String kind(Job job) {
        return job.kind(withPackage);
    }

    String full(Job job) {
        return (kind(job) + " " + job.settings()).strip();
    }

    /** The heading of a column of contestants. */
    String whoCompetes(Job job) {
        if (by != null) {
            return by;
        }
        return job.isOf(OurBenchmark.PROGRAM) ? "program" : "kernel";
    }

    /** A contestant in a sentence. The value of a parameter means nothing without its name, as in {@code size=4}. */
    String contestant(String name) {
        return by == null ? name : by + "=" + name;
    }

    String contestants(Collection<Standing> standings) {
        return Wording.listed(
                standings.stream().map(row -> contestant(row.name())).toList());
    }

    /** Whether the contestants are ways to do the same work, among which one can pick. Sizes, for one, are not. */
    boolean areAlternatives() {
        return by == null;
    }

    String row(Result result) {
        return contestant(result.contestant()) + " on " + full(result.job());
    }

    /** What sets a job apart from the others; empty if there are none. */
    public String brief(Job job) {
        Job rest = job;
        for (String param : fixedParams.getOrDefault(job.kind(true), List.of())) {
            rest = rest.without(param);
        }
        return ((fixedParams.size() == 1 ? "" : kind(job)) + " " + rest.settings()).strip();
    }

    /** The same, but never empty. */
    String label(Job job) {
        return brief(job).isEmpty() ? kind(job) : brief(job);
    }

    /** A ranking's runs, if the report has several, and then some name for its job. */
    String withSource(Ranking ranking, String job) {
        String source = ranking.runs().size() == 1 && files.size() > 1 ? file(ranking.file()) : ranking.runNames();
        return files.size() > 1 ? source + (job.isEmpty() ? "" : ": ") + job : job;
    }

    String title(Ranking ranking) {
        return withSource(ranking, full(ranking.job())) + boards(ranking) + roughMark(ranking);
    }

    static String roughMark(Ranking ranking) {
        return ranking.runs().stream().anyMatch(run -> run.history().quick()) ? " [rough]" : "";
    }

    /** The user's own boards have to repeat, which flatters some kernels if they are few. So a title counts them. */
    static String boards(Ranking ranking) {
        List<Result> rows = ranking.standings().stream().map(Standing::result).toList();
        String given = Wording.values(Fact.BOARDS, rows);
        String sample = Wording.values(Fact.SAMPLE, rows);
        if (given.isEmpty()) {
            return "";
        }
        if (given.equals("1")) {
            return " [1 board, repeated]";
        }
        if (ranking.job().isOf(OurBenchmark.COLD)) {
            return " [one of " + given + " boards in each fork]";
        }
        if (ranking.job().isOf(OurBenchmark.PROGRAM)) {
            return " [one of " + given + " boards in each process]";
        }
        return " [" + (sample.isEmpty() ? "" : "samples of " + sample + " from ") + given + " boards, repeated]";
    }
}
