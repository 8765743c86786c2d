package merge2048.results.report;

import static java.util.stream.Collectors.toSet;
import static merge2048.results.report.Wording.number;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import merge2048.results.Result;
import merge2048.results.stats.Pick;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;

/** The table of one ranking, and what it comes to in sentences. */
final class RankingSection {
    private RankingSection() {}

    /** A sweep speaks of the four ideas for all its jobs, so its rankings do not. */
    static List<Section> allOf(List<Ranking> rankings, List<Sweep> sweeps, JobNames names, Palette palette) {
        Set<Ranking> swept =
                sweeps.stream().flatMap(sweep -> sweep.rankings().stream()).collect(toSet());
        return rankings.stream()
                .map(ranking -> of(ranking, !swept.contains(ranking), names, palette))
                .toList();
    }

    private static Section of(Ranking ranking, boolean withFourIdeas, JobNames names, Palette palette) {
        List<String> notes = new ArrayList<>();
        ranking.standings().forEach(row -> notes.addAll(slowerThanAnother(ranking, row)));
        ranking.failed()
                .forEach(row -> notes.add(
                        row.contestant() + " failed: " + row.conditions().failure() + "."));
        RankingCharts drawn = new RankingCharts(ranking, names, palette);
        List<String> verdict = new ArrayList<>(List.of(pick(ranking, names)));
        List<IntervalChart> charts = new ArrayList<>(drawn.whole());
        if (withFourIdeas) {
            verdict.addAll(new FourIdeas(ranking).sentences());
            charts.addAll(drawn.fourIdeas());
        }
        return new Section(names.title(ranking), List.of(), table(ranking, names), notes, verdict, charts, List.of());
    }

    static Table table(Ranking ranking, JobNames names) {
        String who = names.whoCompetes(ranking.job());
        String ratio = ranking.unit().throughput() ? "time ratio" : "ratio";
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(who, ranking.unit().name(), ratio, "95% interval", "forks", "B/op", "rank", "verdict"));
        ranking.standings().forEach(standing -> rows.add(row(ranking, standing)));
        for (Result result : ranking.failed()) {
            String forks = String.valueOf(result.forks().size());
            rows.add(List.of(result.contestant(), "", "", "", forks, "", "", "failed"));
        }
        return Table.ofRows(rows);
    }

    private static List<String> row(Ranking ranking, Standing row) {
        Ratio ratio = ranking.ratio(row, ranking.reference());
        return List.of(
                row.name(),
                number(ranking.score(row)),
                number(ratio.value()),
                row.equals(ranking.reference()) ? "" : Wording.interval(ratio),
                row.times().forks() == 0 ? "?" : "" + row.times().forks(),
                Wording.bytes(row.result()),
                Wording.rank(row),
                row.verdict().toString());
    }

    /** Which contestant to pick, or why there is no telling. */
    private static String pick(Ranking ranking, JobNames names) {
        Pick pick = ranking.pick();
        boolean allFinished = ranking.failed().isEmpty();
        if (pick instanceof Pick.Clear clear) {
            String winner = names.contestant(clear.winner().name());
            String choice = names.areAlternatives() ? "Pick " + winner : winner + " is the fastest";
            String gap = number(ranking.ratio(clear.runnerUp(), clear.winner()).value());
            return choice + (allFinished ? "" : " of those that finished") + ": the runner-up, "
                    + names.contestant(clear.runnerUp().name()) + ", takes " + gap + " times as long.";
        }
        if (pick instanceof Pick.Tie tie) {
            List<Ratio> gaps = tie.leaders().stream()
                    .map(row -> ranking.ratio(row, tie.leaders().get(0)))
                    .toList();
            return names.contestants(tie.leaders()) + " cannot be told apart: " + largestGap(gaps, names);
        }
        if (pick instanceof Pick.NotWarm notWarm) {
            return "No pick: " + names.contestants(notWarm.cold())
                    + " had not warmed up; give a longer warm-up with -wi, or time a new JVM with --cold.";
        }
        if (pick instanceof Pick.Alone alone) {
            return "Only " + names.contestant(alone.one().name()) + (allFinished ? " was timed" : " finished")
                    + ", so there is nothing to choose.";
        }
        return "No contestant finished, so there is nothing to choose.";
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
