package merge2048.results.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import merge2048.results.OurBenchmark;
import merge2048.results.Run;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;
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
            Standing next = runnerUp(ranking).orElseThrow();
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
        return names(winners) + " cannot be told apart: " + largestGap(ranking, winners);
    }

    /** The best of those that cannot be the fastest, if there is one. */
    static Optional<Standing> runnerUp(Ranking ranking) {
        return ranking.standings().stream()
                .filter(standing -> standing.verdict() == Verdict.SLOWER)
                .findFirst();
    }

    private static String largestGap(Ranking ranking, List<Standing> tied) {
        List<Ratio> gaps =
                tied.stream().map(other -> ranking.ratio(other, tied.get(0))).toList();
        if (gaps.stream().allMatch(Ratio::isNegligible)) {
            return "the gap is under 2%, so pick any of them.";
        }
        if (!gaps.stream().allMatch(Ratio::hasInterval)) {
            return "there are too few forks and iterations to judge the gap by.";
        }
        double widest = gaps.stream()
                .mapToDouble(ratio -> Math.max(ratio.high(), 1 / ratio.low()))
                .max()
                .orElseThrow();
        return widest < 2
                ? "the gap is at most " + (int) Math.ceil(100 * (widest - 1)) + "%."
                : "one may take up to " + NumberText.number(widest) + " times as long.";
    }

    /** Explains the verdict {@code slower} beside an interval that reaches down to 1: it comes from another pair. */
    static List<String> slowerThanAnother(Ranking ranking) {
        List<String> notes = new ArrayList<>();
        for (Standing row : ranking.standings()) {
            Ratio shown = ranking.ratio(row, ranking.reference());
            if (row != ranking.reference() && !(shown.low() > 1) && !(shown.high() < 1)) {
                ranking.standings().stream()
                        .filter(other -> ranking.isSlower(row, other))
                        .findFirst()
                        .ifPresent(faster -> notes.add(row.name() + " is slower than " + faster.name() + " ("
                                + NumberText.interval(ranking.ratio(row, faster)) + "), though not clearly slower than "
                                + ranking.reference().name() + "."));
            }
        }
        return notes;
    }

    /** For each of our runs with a tie for the lead or for the best of the four ideas: how to give it more rounds. */
    static List<String> howToSettle(Analysis analysis, Function<Run, String> continuation) {
        return analysis.rankings().stream()
                .filter(ranking ->
                        ranking.ranInRounds() && ranking.runs().get(0).format() == Run.FORMAT)
                .filter(ranking -> hasOpenTie(ranking) || FourIdeas.in(ranking).isTied())
                .map(ranking -> "More rounds may settle the tie: "
                        + continuation.apply(ranking.runs().get(0)))
                .distinct()
                .toList();
    }

    private static boolean hasOpenTie(Ranking ranking) {
        List<Standing> tied = ranking.winners();
        return tied.stream().noneMatch(ranking::isCold)
                && !tied.stream()
                        .allMatch(other -> ranking.ratio(other, tied.get(0)).isNegligible());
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
                analysis.rankings().stream().allMatch(ranking -> ranking.job().isOf(OurBenchmark.SEARCH));
        boolean picks = analysis.rankings().stream()
                .anyMatch(ranking ->
                        ranking.standings().size() > 1 && ranking.winners().size() == 1);
        return onlyWarm && picks
                ? List.of("This is for warm code. For one board in a new JVM, as on a judge, run --cold.")
                : List.of();
    }
}
