package merge2048.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import merge2048.stats.Analysis;
import merge2048.stats.Ranking;
import merge2048.stats.Ratio;
import merge2048.stats.Standing;
import merge2048.stats.TieAdvice;
import merge2048.stats.Verdict;

/** What a ranking comes to, in sentences. */
final class VerdictText {
    private static final List<String> CLASSIC_KERNELS = List.of("stack", "queue", "flag", "rotate");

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

    private static String advice(Ranking ranking, List<Standing> tied) {
        TieAdvice advice = ranking.adviceOn(tied);
        double widest = tied.stream()
                .mapToDouble(other -> ranking.ratio(other, tied.get(0)).high())
                .max()
                .orElseThrow();
        return switch (advice.kind()) {
            case SETTLED -> "the gap is under 2%, so pick any of them.";
            case MORE_ROUNDS ->
                "about " + advice.rounds() + " rounds (-f " + advice.rounds() + ") would probably settle it.";
            case TOO_NOISY ->
                "none takes over " + NumberText.number(widest) + " times as long as the first, and even "
                        + TieAdvice.MOST_ROUNDS + " rounds may not settle it.";
            case WITHIN_DRIFT ->
                "the gap is within the drift of forks that do not take turns, so no number of stock forks can settle it.";
            case MORE_FORKS -> "more forks may settle it, unless the machine drifts between them.";
        };
    }

    /** The four classic kernels, fastest first; empty unless all four are here, among others. */
    static List<Standing> classics(Ranking ranking) {
        List<Standing> classics = ranking.standings().stream()
                .filter(standing -> CLASSIC_KERNELS.contains(standing.name()))
                .toList();
        return classics.size() == CLASSIC_KERNELS.size() && ranking.standings().size() > classics.size()
                ? classics
                : List.of();
    }

    /** Which of the classic kernels is the best, and by how much. */
    static Optional<String> classicPick(Ranking ranking) {
        List<Standing> classics = classics(ranking);
        if (classics.isEmpty()) {
            return Optional.empty();
        }
        Standing best = classics.get(0);
        Map<Boolean, List<Standing>> bySlower =
                classics.stream().collect(Collectors.partitioningBy(other -> ranking.isSlower(other, best)));
        List<Standing> tied = bySlower.getOrDefault(false, List.of());
        List<String> gaps = new ArrayList<>();
        for (Standing slower : bySlower.getOrDefault(true, List.of())) {
            Ratio ratio = ranking.ratio(slower, best);
            String amount = NumberText.number(ratio.value());
            gaps.add(slower.name() + (gaps.isEmpty() ? " takes " + amount + " times as long" : " " + amount) + " ("
                    + NumberText.interval(ratio) + ")");
        }
        String lead = tied.size() == 1 ? best.name() + " is the best" : names(tied) + " cannot be told apart";
        return Optional.of("Of the classic four, " + lead + (gaps.isEmpty() ? "" : ": " + listed(gaps)) + ".");
    }

    static String names(List<Standing> standings) {
        return listed(standings.stream().map(Standing::name).toList());
    }

    private static String listed(List<String> items) {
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
