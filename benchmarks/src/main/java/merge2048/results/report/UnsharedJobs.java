package merge2048.results.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import merge2048.results.Job;
import merge2048.results.stats.Ranking;

/** Tells of the jobs that only one of several files has, and that are therefore compared with nothing. */
final class UnsharedJobs {
    private static final int MOST_VALUES_NAMED = 6;

    private UnsharedJobs() {}

    static String sentence(List<Ranking> unshared, boolean areAll, JobNames names) {
        Map<Integer, List<Job>> byFile =
                unshared.stream().collect(groupingBy(Ranking::file, TreeMap::new, mapping(Ranking::job, toList())));
        if (areAll && byFile.size() > 1) {
            List<List<Job>> jobs = List.copyOf(byFile.values());
            String opening = jobs.size() == 2 ? "both files: " : "more than one file. In the first two, ";
            return "No job is in " + opening + why(jobs.get(0), jobs.get(1), names) + ".";
        }
        List<String> parts = new ArrayList<>();
        byFile.forEach((file, jobs) ->
                parts.add(jobs.size() + (jobs.size() == 1 ? " job of " : " jobs of ") + names.file(file)));
        return "Only shared jobs are compared, which leaves out " + Wording.listed(parts) + ".";
    }

    /** What keeps the jobs of the first two files apart, as in {@code size is 4 or 8 in a.csv, but 20 in b.csv}. */
    private static String why(List<Job> first, List<Job> second, JobNames names) {
        List<Job> these = withKindIn(second, first);
        List<Job> those = withKindIn(first, second);
        if (these.isEmpty()) {
            return contrast("the benchmark", values(first, names::kind), values(second, names::kind), names);
        }
        Map<String, Function<Job, String>> settings = new LinkedHashMap<>();
        settings.put("the number of threads", job -> job.threads() == 0 ? "not given" : "" + job.threads());
        Stream.concat(these.stream(), those.stream())
                .flatMap(job -> job.params().keySet().stream())
                .forEach(param -> settings.put(param, job -> job.params().getOrDefault(param, "not given")));
        List<String> reasons = new ArrayList<>();
        settings.forEach((name, value) -> {
            if (Collections.disjoint(values(these, value), values(those, value))) {
                reasons.add(contrast(name, values(these, value), values(those, value), names));
            }
        });
        return reasons.isEmpty() ? "they combine their parameters' values in other ways" : String.join("; ", reasons);
    }

    private static List<Job> withKindIn(List<Job> others, List<Job> jobs) {
        List<String> kinds = values(others, job -> job.kind(true));
        return jobs.stream()
                .filter(job -> kinds.stream().anyMatch(job.kind(true)::equalsIgnoreCase))
                .toList();
    }

    private static List<String> values(List<Job> jobs, Function<Job, String> value) {
        return jobs.stream().map(value).distinct().toList();
    }

    private static String contrast(String what, List<String> first, List<String> second, JobNames names) {
        return what + " is " + some(first) + " in " + names.file(0) + ", but " + some(second) + " in " + names.file(1);
    }

    private static String some(List<String> values) {
        return values.size() > MOST_VALUES_NAMED
                ? values.get(0) + " or " + (values.size() - 1) + " others"
                : Wording.either(values);
    }
}
