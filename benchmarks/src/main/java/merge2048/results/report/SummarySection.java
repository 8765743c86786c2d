package merge2048.results.report;

import static merge2048.results.report.Wording.number;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import merge2048.process.Shell;
import merge2048.results.OurBenchmark;
import merge2048.results.Run;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Standing;
import merge2048.results.stats.Standing.Verdict;

/** What all rankings of a report come to: their winners, and what to run next. */
final class SummarySection {
    private SummarySection() {}

    /** It is shown only where there are several rankings. Its one note is the headline of the report. */
    static Section of(Analysis analysis, JobNames names) {
        List<List<String>> rows = new ArrayList<>();
        for (Ranking ranking : analysis.rankings()) {
            String job = names.withSource(ranking, names.brief(ranking.job()));
            List<Standing> winners = ranking.winners();
            String who = String.join(", ", winners.stream().map(Standing::name).toList());
            // If one of the winners is cold, so is the whole verdict.
            Optional<Verdict> verdict = winners.stream().map(Standing::verdict).max(Comparator.naturalOrder());
            Standing next = ranking.runnerUp().orElse(null);
            String ratio = next == null
                    ? ""
                    : number(ranking.ratio(next, winners.get(0)).value());
            String word = verdict.map(Verdict::toString).orElse("failed");
            rows.add(List.of(job, who, word, next == null ? "" : next.name(), ratio));
        }
        List<String> header =
                List.of("job", names.whoCompetes(analysis.rankings().get(0).job()), "verdict", "runner-up", "ratio");
        return Section.of("Winners", header, rows, List.of(headline(analysis, names)));
    }

    private static String headline(Analysis analysis, JobNames names) {
        List<Ranking> rankings = analysis.rankings();
        Map<String, Integer> wins = new TreeMap<>();
        rankings.stream()
                .flatMap(ranking -> ranking.winners().stream())
                .filter(standing -> standing.verdict() == Verdict.FASTEST)
                .forEach(standing -> wins.merge(standing.name(), 1, Integer::sum));
        String what = analysis.runs().size() == 1 ? "job" : "ranking";
        if (wins.isEmpty()) {
            boolean lacksBy = rankings.stream()
                    .allMatch(
                            one -> one.job().ours().isEmpty() && one.standings().size() == 1);
            return lacksBy
                    ? "Each job has one contestant. If a parameter names them, give its name to --by."
                    : "No " + what + " has a clear winner.";
        }
        Map.Entry<String, Integer> best = Collections.max(wins.entrySet(), Map.Entry.comparingByValue());
        String share = best.getValue() + " of " + rankings.size() + " " + what + "s";
        return names.contestant(best.getKey()) + " is the fastest in "
                + (best.getValue() == rankings.size() ? "every " + what : share) + ".";
    }

    /** A reminder if only warm searches were timed, and for each of our runs with a tie, how to give it more rounds. */
    static Set<String> advice(Analysis analysis, List<String> command) {
        List<Ranking> all = analysis.rankings();
        Set<String> advice = new LinkedHashSet<>();
        boolean picks = all.stream()
                .anyMatch(one -> one.runnerUp().isPresent() && one.winners().size() == 1);
        if (picks && all.stream().allMatch(ranking -> ranking.job().isOf(OurBenchmark.SEARCH))) {
            advice.add("This is for warm code. For one board in a new JVM, as on a judge, run --cold.");
        }

        for (Ranking ranking : all) {
            Run run = ranking.runs().get(0);
            if (ranking.ranInRounds() && run.continuable() && RankingSection.hasOpenTie(ranking)) {
                advice.add("More rounds may settle the tie: " + howToContinue(run, command));
            }
        }
        return advice;
    }

    private static String howToContinue(Run run, List<String> command) {
        Shell shell = Shell.ofThisMachine();
        String options =
                shell.line(List.of("--continue", run.name(), "--time", "3m")).orElse("--continue FILE --time 3m");
        Optional<String> repeat = command.isEmpty() ? Optional.empty() : shell.line(command);
        return repeat.orElse("repeat the run's command with") + " " + options;
    }
}
