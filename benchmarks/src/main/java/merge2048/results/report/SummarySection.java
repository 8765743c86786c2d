package merge2048.results.report;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import merge2048.results.Job;
import merge2048.results.report.Table.Column;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Standing;
import merge2048.results.stats.Verdict;

/** The winners of several rankings. */
final class SummarySection {
    private SummarySection() {}

    /** Empty if there is only one ranking. */
    static List<Section> of(Analysis analysis, JobNames names) {
        if (analysis.rankings().size() == 1) {
            return List.of();
        }
        List<Column<Ranking>> columns = List.of(
                Column.text("job", ranking -> names.withSource(ranking, names.brief(ranking.job()))),
                Column.text(
                        "kernel",
                        ranking ->
                                ranking.winners().stream().map(Standing::name).collect(Collectors.joining(", "))),
                Column.text("verdict", SummarySection::verdict),
                Column.text(
                        "runner-up",
                        ranking -> VerdictText.runnerUp(ranking)
                                .map(Standing::name)
                                .orElse("")),
                Column.number("ratio", SummarySection::margin));
        return List.of(new Section("Winners", Table.of(analysis.rankings(), columns), List.of(headline(analysis))));
    }

    /** If one of the winners is cold, so is the whole verdict. */
    private static String verdict(Ranking ranking) {
        return ranking.winners().stream()
                .map(Standing::verdict)
                .max(Comparator.naturalOrder())
                .map(Verdict::toString)
                .orElse("failed");
    }

    private static String margin(Ranking ranking) {
        return VerdictText.runnerUp(ranking)
                .map(next -> NumberText.number(
                        ranking.ratio(next, ranking.winners().get(0)).value()))
                .orElse("");
    }

    /** The contestant that wins most often, if any wins at all. */
    private static Optional<Map.Entry<String, Long>> usualWinner(Analysis analysis) {
        return analysis.rankings().stream()
                .flatMap(ranking -> ranking.standings().stream())
                .filter(standing -> standing.verdict() == Verdict.FASTEST)
                .collect(Collectors.groupingBy(Standing::name, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue());
    }

    static String headline(Analysis analysis) {
        List<Ranking> rankings = analysis.rankings();
        Optional<String> param = contestantParam(rankings);
        if (param.isPresent()) {
            return "Each job has one contestant. If the parameter " + param.get() + " names them, add --by "
                    + param.get() + ".";
        }
        boolean byRuntime = rankings.stream()
                                .map(ranking -> ranking.job().without(Job.RUNTIME))
                                .distinct()
                                .count()
                        == 1
                && analysis.runs().size() == 1;
        String where = byRuntime ? " on " : " in ";
        String what = byRuntime ? "runtime" : analysis.runs().size() == 1 ? "job" : "ranking";
        return usualWinner(analysis)
                .map(wins -> wins.getKey() + " is the fastest" + where
                        + (wins.getValue() == rankings.size()
                                ? "every " + what
                                : wins.getValue() + " of " + rankings.size() + " " + what + "s")
                        + ".")
                .orElse("No " + what + " has a clear winner.");
    }

    /** Where nobody competes, the parameter that differs between the jobs and is most like a name. */
    private static Optional<String> contestantParam(List<Ranking> rankings) {
        if (rankings.stream()
                .anyMatch(ranking ->
                        ranking.standings().size() > 1 || ranking.job().ours().isPresent())) {
            return Optional.empty();
        }
        Map<String, Set<String>> values = new TreeMap<>();
        rankings.forEach(ranking -> ranking.job()
                .params()
                .forEach((name, value) ->
                        values.computeIfAbsent(name, key -> new HashSet<>()).add(value)));
        return values.entrySet().stream()
                .filter(param -> param.getValue().size() > 1)
                .min(Comparator.comparing(
                        param -> param.getValue().stream().allMatch(value -> value.matches("[-\\d.]+"))))
                .map(Map.Entry::getKey);
    }
}
