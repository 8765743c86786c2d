package merge2048.results.report;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import merge2048.results.Job;
import merge2048.results.stats.Ranking;

/**
 * Rankings of one run and one benchmark, whose jobs differ in the values of some parameters.
 *
 * @param params those that differ. The last is the sweep's axis: of the numeric ones, if any, the one with the most values.
 * @param rankings in the order of those parameters' values
 */
record Sweep(List<String> params, List<Ranking> rankings) {
    private static final int MOST_VALUES_NAMED = 4;
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,18}(\\.\\d+)?");

    static List<Sweep> allOf(List<Ranking> rankings) {
        Map<List<Object>, List<Ranking>> groups = new LinkedHashMap<>();
        for (Ranking ranking : rankings) {
            Job job = ranking.job();
            List<Object> alike = List.of(
                    ranking.file(),
                    ranking.runNames(),
                    job.kind(true),
                    job.params().keySet());
            groups.computeIfAbsent(alike, key -> new ArrayList<>()).add(ranking);
        }
        return groups.values().stream().filter(Sweep::isSweep).map(Sweep::of).toList();
    }

    /** One job on several runtimes is no sweep: those stand side by side. */
    private static boolean isSweep(List<Ranking> rankings) {
        boolean byRuntime = rankings.get(0).runs().get(0).byRuntime().size() > 1;
        long jobs = rankings.stream()
                .map(ranking -> (byRuntime ? ranking.job().without(Job.RUNTIME) : ranking.job()).key())
                .distinct()
                .count();
        return jobs > 1
                && rankings.stream().anyMatch(ranking -> ranking.results().size() > 1);
    }

    private static Sweep of(List<Ranking> rankings) {
        Sweep unsorted = new Sweep(List.of(), rankings);
        Comparator<String> axisLast = comparing(unsorted::isNumeric)
                .thenComparing(param -> unsorted.values(param).size());
        List<String> params = rankings.get(0).job().params().keySet().stream()
                .filter(param -> unsorted.values(param).size() > 1)
                .sorted(axisLast)
                .toList();
        Comparator<Ranking> order = params.stream()
                .map(unsorted::byValueOf)
                .reduce(Comparator::thenComparing)
                .orElseThrow();
        return new Sweep(params, rankings.stream().sorted(order).toList());
    }

    private Comparator<Ranking> byValueOf(String param) {
        List<String> values = values(param);
        return comparing(ranking -> values.indexOf(ranking.job().param(param)));
    }

    /** Numbers in ascending order, and other values as they come. */
    List<String> values(String param) {
        List<String> values = rankings.stream()
                .map(ranking -> ranking.job().param(param))
                .distinct()
                .toList();
        return isNumeric(param)
                ? values.stream().sorted(comparing(Double::parseDouble)).toList()
                : values;
    }

    /** Seeds are numbers, but have no order that a line could follow. */
    boolean isNumeric(String param) {
        return !param.equals("seed")
                && rankings.stream()
                        .allMatch(ranking ->
                                NUMBER.matcher(ranking.job().param(param)).matches());
    }

    String axis() {
        return params.get(params.size() - 1);
    }

    /** The rankings by their values of the other parameters, as in {@code workload=sparse}. */
    Map<String, List<Ranking>> panels() {
        return rankings.stream().collect(groupingBy(this::panel, LinkedHashMap::new, toList()));
    }

    private String panel(Ranking ranking) {
        return params.subList(0, params.size() - 1).stream()
                .map(param -> param + "=" + ranking.job().param(param))
                .collect(joining(" "));
    }

    /** Names some of its jobs by one parameter, as in {@code where size is 4 or 8}. If none singles them out, it counts them. */
    String describe(List<Ranking> some) {
        for (String param : params) {
            List<String> these = new Sweep(params, some).values(param);
            boolean singlesOut = rankings.stream()
                    .filter(one -> these.contains(one.job().param(param)))
                    .allMatch(some::contains);
            if (singlesOut && these.size() <= MOST_VALUES_NAMED) {
                return "where " + param + " is " + Wording.either(these);
            }
            if (singlesOut && isNumeric(param) && Collections.indexOfSubList(values(param), these) >= 0) {
                return "where " + param + " is from " + these.get(0) + " to " + these.get(these.size() - 1);
            }
        }
        return Wording.share(some.size(), rankings.size());
    }

    /** What its jobs have in common. */
    Job sharedJob() {
        Job shared = rankings.get(0).job();
        for (String param : params) {
            shared = shared.without(param);
        }
        return shared;
    }
}
