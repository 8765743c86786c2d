package merge2048.results.report;

import static merge2048.results.report.Wording.number;

import java.util.ArrayList;
import java.util.List;
import merge2048.results.Result;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;
import merge2048.results.stats.Standing.Verdict;

/** The table of one ranking, and what it comes to in sentences. */
final class RankingSection {
    private RankingSection() {}

    /** {@code verdict} has the sentences that come first. Those on single rows follow them. */
    static Section of(Ranking ranking, JobNames names, List<String> verdict) {
        List<List<String>> rows = new ArrayList<>();
        List<String> notes = new ArrayList<>(verdict);
        for (Standing standing : ranking.standings()) {
            rows.add(row(ranking, standing));
            notes.addAll(slowerThanAnother(ranking, standing));
        }

        for (Result result : ranking.failed()) {
            String forks = String.valueOf(result.forks().size());
            rows.add(List.of(result.contestant(), "", "", "", forks, "", "", "failed"));
            notes.add(result.contestant() + " failed: " + result.conditions().failure() + ".");
        }
        String who = names.whoCompetes(ranking.job());
        String unit = ranking.unit().name();
        List<String> header = List.of(who, unit, "ratio", "95% interval", "forks", "B/op", "rank", "verdict");
        return Section.of(names.title(ranking), header, rows, notes);
    }

    private static List<String> row(Ranking ranking, Standing row) {
        Ratio ratio = ranking.ratio(row, ranking.reference());
        String time = number(ranking.score(row));
        String interval = row.equals(ranking.reference()) ? "" : Wording.interval(ratio);
        String forks = row.sample().forks() == 0 ? "?" : "" + row.sample().forks();

        String bytes = Wording.bytes(row.result());
        return List.of(
                row.name(),
                time,
                number(ratio.value()),
                interval,
                forks,
                bytes,
                Wording.rank(row),
                row.verdict().toString());
    }

    /** Which contestant to pick, or why there is no telling. */
    static String pick(Ranking ranking, JobNames names) {
        List<Standing> winners = ranking.winners();
        if (winners.isEmpty()) {
            return "No contestant finished, so there is nothing to choose.";
        }
        String leader = names.contestant(winners.get(0).name());
        boolean allFinished = ranking.failed().isEmpty();
        if (ranking.standings().size() == 1) {
            return "Only " + leader + (allFinished ? " was timed" : " finished") + ", so there is nothing to choose.";
        }
        if (winners.size() == 1) {
            Standing next = ranking.runnerUp().orElseThrow();
            String choice = names.areAlternatives() ? "Pick " + leader : leader + " is the fastest";
            String gap = number(ranking.ratio(next, winners.get(0)).value());
            return choice + (allFinished ? "" : " of those that finished") + ": the runner-up, "
                    + names.contestant(next.name()) + ", takes " + gap + " times as long.";
        }
        List<Standing> cold =
                winners.stream().filter(row -> row.verdict() == Verdict.COLD).toList();
        if (!cold.isEmpty()) {
            return "No pick: " + names.contestants(cold)
                    + " had not warmed up; give a longer warm-up with -wi, or time a new JVM with --cold.";
        }
        return names.contestants(winners) + " cannot be told apart: " + largestGap(gapsOfWinners(ranking), names);
    }

    private static List<Ratio> gapsOfWinners(Ranking ranking) {
        List<Standing> tied = ranking.winners();
        return tied.stream().map(other -> ranking.ratio(other, tied.get(0))).toList();
    }

    private static String largestGap(List<Ratio> gaps, JobNames names) {
        if (gaps.stream().allMatch(Ratio::isNegligible)) {
            return "the gap is under 2%" + (names.areAlternatives() ? ", so pick any of them." : ".");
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
