package merge2048.results.report;

import static merge2048.results.report.Wording.number;

import java.util.ArrayList;
import java.util.List;
import merge2048.results.OurBenchmark;
import merge2048.results.Result;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;
import merge2048.results.stats.Standing.Verdict;

/** The table of one ranking, and what it comes to in sentences. */
final class RankingSection {
    private RankingSection() {}

    static Section of(Ranking ranking, JobNames names) {
        List<List<String>> rows = new ArrayList<>();
        List<String> notes = new ArrayList<>(List.of(pick(ranking)));
        for (Standing standing : ranking.standings()) {
            rows.add(row(ranking, standing));
            notes.addAll(slowerThanAnother(ranking, standing));
        }
        notes.addAll(FourIdeas.in(ranking).sentences());
        for (Result result : ranking.failed()) {
            String forks = String.valueOf(result.forks().size());
            rows.add(List.of(result.contestant(), "", "", "", forks, "", "", "failed"));
            notes.add(result.contestant() + " failed: " + result.conditions().failure() + ".");
        }
        String who = ranking.job().isOf(OurBenchmark.PROGRAM) ? "program" : "kernel";
        String unit = ranking.unit().name();
        List<String> header = List.of(who, unit, "ratio", "95% interval", "forks", "B/op", "rank", "verdict");
        return new Section(names.title(ranking), header, rows, notes);
    }

    private static List<String> row(Ranking ranking, Standing row) {
        Ratio ratio = ranking.ratio(row, ranking.reference());
        String time = number(ranking.score(row));
        String interval = row.equals(ranking.reference()) ? "" : Wording.interval(ratio);
        String forks = row.sample().forks() == 0 ? "?" : "" + row.sample().forks();
        String rank = row.bestRank() + (row.worstRank() == row.bestRank() ? "" : "-" + row.worstRank());
        String bytes = Wording.bytes(row.result());
        return List.of(row.name(), time, number(ratio.value()), interval, forks, bytes, rank, "" + row.verdict());
    }

    /** Which contestant to pick, or why there is no telling. */
    private static String pick(Ranking ranking) {
        List<Standing> winners = ranking.winners();
        if (winners.isEmpty()) {
            return "No contestant finished, so there is nothing to choose.";
        }
        String leader = winners.get(0).name();
        boolean allFinished = ranking.failed().isEmpty();
        if (ranking.standings().size() == 1) {
            return "Only " + leader + (allFinished ? " was timed" : " finished") + ", so there is nothing to choose.";
        }
        if (winners.size() == 1) {
            Standing next = ranking.runnerUp().orElseThrow();
            return "Pick " + leader + (allFinished ? "" : " of those that finished") + ": the runner-up, " + next.name()
                    + ", takes " + number(ranking.ratio(next, winners.get(0)).value()) + " times as long.";
        }
        List<Standing> cold =
                winners.stream().filter(row -> row.verdict() == Verdict.COLD).toList();
        if (!cold.isEmpty()) {
            return "No pick: " + Wording.names(cold)
                    + " had not warmed up; give a longer warm-up with -wi, or time a new JVM with --cold.";
        }
        return Wording.names(winners) + " cannot be told apart: " + largestGap(gapsOfWinners(ranking));
    }

    private static List<Ratio> gapsOfWinners(Ranking ranking) {
        List<Standing> tied = ranking.winners();
        return tied.stream().map(other -> ranking.ratio(other, tied.get(0))).toList();
    }

    private static String largestGap(List<Ratio> gaps) {
        if (gaps.stream().allMatch(Ratio::isNegligible)) {
            return "the gap is under 2%, so pick any of them.";
        }
        if (!gaps.stream().allMatch(Ratio::hasInterval)) {
            return "there are too few forks and iterations to judge the gap by.";
        }
        double widest =
                gaps.stream().map(gap -> Math.max(gap.high(), 1 / gap.low())).reduce(1.0, Math::max);
        return widest < 2
                ? "the gap is at most " + (int) Math.ceil(100 * (widest - 1)) + "%."
                : "one may take up to " + number(widest) + " times as long.";
    }

    /** Whether more rounds may settle a tie, for the lead or for the best of the four ideas. */
    static boolean hasOpenTie(Ranking ranking) {
        boolean warm = ranking.winners().stream().noneMatch(row -> row.sample().isCold());
        boolean settled = gapsOfWinners(ranking).stream().allMatch(Ratio::isNegligible);
        return (warm && !settled) || FourIdeas.in(ranking).isTied();
    }

    /** Explains the verdict {@code slower} beside an interval that contains 1: it comes from another pair. */
    private static List<String> slowerThanAnother(Ranking ranking, Standing row) {
        Ratio shown = ranking.ratio(row, ranking.reference());
        for (Standing faster : ranking.standings()) {
            if (shown.low() < 1 && shown.high() > 1 && ranking.isSlower(row, faster)) {
                String interval = Wording.interval(ranking.ratio(row, faster));
                return List.of(row.name() + " is slower than " + faster.name() + " (" + interval
                        + "), though not clearly slower than "
                        + ranking.reference().name() + ".");
            }
        }
        return List.of();
    }
}
