package merge2048.results.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import merge2048.results.OurBenchmark;
import merge2048.results.Result;
import merge2048.results.report.Table.Column;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;
import org.jspecify.annotations.Nullable;

/** The table of one ranking, and its verdict. */
final class RankingSection {
    /** A row of the table. A contestant that failed has no standing. */
    private record Row(Result result, @Nullable Standing standing) {}

    private RankingSection() {}

    static Section of(Ranking ranking, JobNames names) {
        List<Row> rows = new ArrayList<>();
        ranking.standings().forEach(standing -> rows.add(new Row(standing.result(), standing)));
        ranking.failed().forEach(result -> rows.add(new Row(result, null)));
        Function<Standing, Ratio> ratio = standing -> ranking.ratio(standing, ranking.reference());
        List<Column<Row>> columns = List.of(
                Column.text(
                        ranking.job().isOf(OurBenchmark.PROGRAM) ? "program" : "kernel",
                        row -> row.result.contestant()),
                ifRanked(
                        ranking.unit().name(),
                        standing -> NumberText.number(ranking.unit().fromNanos(standing.nanos()))),
                ifRanked(
                        "ratio",
                        standing -> NumberText.number(ratio.apply(standing).value())),
                ifRanked(
                        "95% interval",
                        standing ->
                                standing.equals(ranking.reference()) ? "" : NumberText.interval(ratio.apply(standing))),
                Column.number("forks", RankingSection::forks),
                ifRanked("B/op", standing -> NumberText.bytes(standing.result())),
                ifRanked("rank", NumberText::rank),
                Column.text(
                        "verdict",
                        row -> row.standing == null
                                ? "failed"
                                : row.standing.verdict().toString()));

        List<String> notes = new ArrayList<>(List.of(VerdictText.pick(ranking)));
        notes.addAll(VerdictText.slowerThanAnother(ranking));
        notes.addAll(FourIdeas.in(ranking).sentences());
        ranking.failed()
                .forEach(result -> notes.add(
                        result.contestant() + " failed: " + result.conditions().failure() + "."));
        return new Section(names.title(ranking), Table.of(rows, columns), notes);
    }

    private static String forks(Row row) {
        if (row.standing == null) {
            return String.valueOf(row.result.forks().size());
        }
        return row.standing.forks() == 0 ? "?" : String.valueOf(row.standing.forks());
    }

    private static Column<Row> ifRanked(String heading, Function<Standing, String> cell) {
        return Column.number(heading, row -> row.standing == null ? "" : cell.apply(row.standing));
    }
}
