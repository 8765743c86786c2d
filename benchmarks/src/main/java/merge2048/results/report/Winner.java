package merge2048.results.report;

import java.util.List;
import java.util.stream.Collectors;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Standing;
import merge2048.results.stats.Verdict;

/**
 * A ranking in three words, for a summary of several.
 *
 * @param name of the fastest, or of all that tie for it
 * @param margin how many times as long the runner-up takes; empty, like that name, if there is none
 */
record Winner(String name, String verdict, String margin, String runnerUp) {
    static Winner of(Ranking ranking) {
        List<Standing> winners = ranking.winners();
        if (winners.isEmpty()) {
            return new Winner("none", "failed", "", "");
        }
        String name = winners.stream().map(Standing::name).collect(Collectors.joining(", "));
        boolean cold = winners.stream().anyMatch(standing -> standing.verdict() == Verdict.COLD);
        String verdict = (cold ? Verdict.COLD : winners.get(0).verdict()).toString();
        if (winners.size() == ranking.standings().size()) {
            return new Winner(name, verdict, "", "");
        }
        Standing next = VerdictText.runnerUp(ranking);
        return new Winner(
                name,
                verdict,
                NumberText.number(ranking.ratio(next, winners.get(0)).value()),
                next.name());
    }

    boolean isClear() {
        return verdict.equals(Verdict.FASTEST.toString());
    }
}
