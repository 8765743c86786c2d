package merge2048.results.report;

import java.util.List;
import merge2048.results.ResultFile;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Standing;
import merge2048.results.stats.TieAdvice;
import merge2048.results.stats.Verdict;

/** What a ranking comes to, in sentences. */
final class VerdictText {

    private VerdictText() {}

    /** Which contestant to pick, or why there is no telling. */
    static String pick(Ranking ranking) {
        List<Standing> standings = ranking.standings();
        if (standings.isEmpty()) {
            return "No contestant finished, so there is nothing to choose.";
        }
        Standing leader = standings.get(0);
        List<Standing> winners = ranking.winners();
        boolean allFinished = ranking.failed().isEmpty();
        if (standings.size() == 1) {
            return "Only " + leader.name() + (allFinished ? " was timed" : " finished")
                    + ", so there is nothing to choose.";
        }
        if (winners.size() == 1) {
            leader = winners.get(0);
            Standing next = runnerUp(ranking);
            return "Pick " + leader.name() + (allFinished ? "" : " of those that finished") + ": the runner-up, "
                    + next.name() + ", takes "
                    + NumberText.number(ranking.ratio(next, leader).value()) + " times as long.";
        }
        List<Standing> cold = winners.stream()
                .filter(standing -> standing.verdict() == Verdict.COLD)
                .toList();
        if (!cold.isEmpty()) {
            return "No pick: " + names(cold)
                    + " had not warmed up; give a longer warm-up with -wi, or time a new JVM with --cold.";
        }
        return names(winners) + " cannot be told apart: " + advice(ranking, winners);
    }

    /** The best of those that cannot be the fastest. There must be one. */
    static Standing runnerUp(Ranking ranking) {
        return ranking.standings().stream()
                .filter(standing -> standing.verdict() == Verdict.SLOWER)
                .findFirst()
                .orElseThrow();
    }

    /** How large the gap can be, and then what would settle it. */
    private static String advice(Ranking ranking, List<Standing> tied) {
        double widest = tied.stream()
                .map(other -> ranking.ratio(other, tied.get(0)))
                .mapToDouble(ratio -> Math.max(ratio.high(), 1 / ratio.low()))
                .max()
                .orElseThrow();
        String gap = widest < 2
                ? "the gap is at most " + (int) Math.ceil(100 * (widest - 1)) + "%. "
                : widest < 1000
                        ? "one may take up to " + NumberText.number(widest) + " times as long. "
                        : "the gap may be of any size. ";
        TieAdvice advice = TieAdvice.on(ranking, tied);
        return switch (advice.kind()) {
            case SETTLED -> "the gap is under 2%, so pick any of them.";
            case MORE_TIME -> gap + moreTime(ranking.files().get(0), advice.minutes());
            case TOO_CLOSE -> gap + "Even " + TieAdvice.MOST_MINUTES + " more minutes would probably not settle it.";
            case WITHIN_DRIFT ->
                gap
                        + "It is within the drift of forks that do not take turns, so no number of stock forks can settle it.";
            case MORE_FORKS -> gap + "More forks may settle it, unless the machine drifts between them.";
            case NO_ERRORS -> "the file has no errors to judge the gaps by. Run with three iterations or more.";
            case ERRORS_OF_CALLS ->
                "in sample mode JMH's error is over single calls, and does not show how forks differ. Save the run with -rf json.";
        };
    }

    private static String moreTime(ResultFile file, int minutes) {
        String command = "java -jar benchmarks.jar " + ReportFormat.SAME_OPTIONS;
        String time = "--time " + minutes + "m";
        String name = file.name().contains(" ") ? '"' + file.name() + '"' : file.name();
        return "About " + (minutes == 1 ? "a minute" : minutes + " minutes") + " more would probably settle it: "
                + command
                + (file.format() == ResultFile.FORMAT
                        ? "--continue " + name + " " + time
                        : "--time " + (minutes + 2) + "m");
    }

    static String names(List<Standing> standings) {
        return listed(standings.stream().map(Standing::name).toList());
    }

    static String listed(List<String> items) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** A reminder for reports that time only warm searches. */
    static List<String> warmCodeNote(Analysis analysis) {
        boolean onlyWarm =
                analysis.rankings().stream().allMatch(ranking -> ranking.job().isOf("SearchBenchmark"));
        boolean picks = analysis.rankings().stream()
                .anyMatch(ranking ->
                        ranking.standings().size() > 1 && ranking.winners().size() == 1);
        return onlyWarm && picks
                ? List.of("This is for warm code. For one board in a new JVM, as on a judge, run --cold.")
                : List.of();
    }
}
