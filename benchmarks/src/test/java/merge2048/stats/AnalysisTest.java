package merge2048.stats;

import static merge2048.results.Fixtures.HEADER;
import static merge2048.results.Fixtures.row;
import static merge2048.results.Fixtures.run;
import static merge2048.results.Fixtures.steady;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import merge2048.results.Fork;
import merge2048.results.Result;
import merge2048.results.ResultFile;
import merge2048.results.ResultReader;
import org.junit.jupiter.api.Test;

class AnalysisTest {
    private static Analysis of(Result... rows) {
        return Analysis.of(List.of(run("a", "17", rows)));
    }

    private static List<String> verdicts(Ranking ranking) {
        return ranking.standings().stream()
                .map(s -> s.name() + " " + s.verdict())
                .toList();
    }

    @Test
    void aGapUnderTwoPercentIsATieHoweverWellMeasured() {
        Ranking ranking = of(steady("a", 20, 100), steady("b", 20, 101.5), steady("c", 20, 103))
                .rankings()
                .get(0);
        assertThat(verdicts(ranking)).containsExactly("a tied", "b tied", "c slower");
        assertThat(ranking.roundsToSettle()).isZero();
    }

    @Test
    void theIntervalIsWelchsWidenedForDrift() {
        double e = Math.exp(0.1);
        Ranking ranking = Ranking.of("", List.of(row("a", 1, 1 / e, 1, e), row("b", 1, 2 / e, 2, 2 * e)), false);
        // Logs with a deviation of 0.1, three a side: t(4 degrees, 95%) is 2.776.
        assertThat(ranking.standings().get(1).ratio().high())
                .isCloseTo(2 * Math.exp(2.776 * 0.1 * Math.sqrt(2.0 / 3)) * 1.04, within(0.001));
    }

    @Test
    void theRoundsThatItAsksForDoSettleATie() {
        double[] a = {100, 106, 95, 103, 97, 99};
        double[] b = {109, 99, 107, 101, 108, 100};
        int rounds = of(row("a", 1, a), row("b", 1, b)).rankings().get(0).roundsToSettle();
        assertThat(rounds).isBetween(7, 18);
        double[] moreA = new double[18];
        double[] moreB = new double[18];
        for (int round = 0; round < 18; round++) {
            moreA[round] = a[round % 6];
            moreB[round] = b[round % 6];
        }
        assertThat(verdicts(
                        of(row("a", 1, moreA), row("b", 1, moreB)).rankings().get(0)))
                .containsExactly("a fastest", "b slower");
    }

    @Test
    void ranksOnlyLikeWithLikeAndConvertsUnits() {
        ResultFile file = ResultReader.parse("f", HEADER + """
                x.G.step,avgt,1,25,2.0,0.01,us/op,4,a
                x.G.step,avgt,1,25,500.0,1.0,ns/op,4,b
                x.G.step,thrpt,1,25,2.0,0.01,ops/us,4,a
                x.G.step,thrpt,1,25,500.0,1.0,ops/ms,4,b
                x.G.step,avgt,2,25,1.0,NaN,ns/op,4,a
                x.G.step,avgt,1,25,1.0,NaN,ns/op,8,a
                x.H.one,avgt,1,1,1.0,NaN,ns/op,,
                x.H.two,avgt,1,1,9.0,NaN,ns/op,,
                """);
        Analysis analysis = Analysis.of(List.of(file));
        assertThat(analysis.rankings())
                .map(AnalysisTest::verdicts)
                .containsExactly(
                        List.of("b fastest", "a slower"),
                        List.of("a fastest", "b slower"),
                        List.of("a fastest"),
                        List.of("a fastest"),
                        List.of("one tied", "two tied"));
        assertThat(analysis.rankings().subList(0, 2))
                .allMatch(r -> r.standings().get(1).ratio().value() == 4);
        assertThat(analysis.warnings()).anyMatch(warning -> warning.contains("weaker"));
    }

    @Test
    void warnsOfWideForksAndOfWarmingUp() {
        Result c = steady("c", 1, 100);
        List<Fork> forks =
                List.of(new Fork(100, List.of(130.0, 90.0, 90.0, 90.0)), new Fork(100, List.of(100.0, 100.0)));
        Result warming = new Result(c.benchmark(), "avgt", 1, c.params(), 6, 100, 1, "us/op", forks);
        assertThat(of(steady("a", 1, 100), row("b", 1, 100, 140), warming).warnings())
                .containsExactly(
                        "forks disagree by more than 25% for b: is the machine busy?",
                        "a fork may still have been warming up for c: try a larger -wi");
    }

    @Test
    void aRegressionIsLargeEnoughAndBeyondNoise() {
        Analysis analysis = Analysis.of(List.of(
                run("old", "17", steady("a", 1, 100), steady("b", 1, 100), steady("c", 1, 100), steady("gone", 1, 9)),
                run("new", "17", steady("a", 1, 120), steady("b", 1, 50), row("c", 1, 70, 170), steady("new", 1, 9))));
        assertThat(analysis.changes()).map(change -> change.isRegression(10)).containsExactly(true, false, false);
        assertThat(analysis.changes()).noneMatch(change -> change.isRegression(25));
        assertThat(analysis.missing()).map(row -> row.result().contestant()).containsExactly("gone");
        assertThat(analysis.added()).map(row -> row.result().contestant()).containsExactly("new");
    }

    @Test
    void filesWithDifferentKernelsAreRankedTogether() {
        Analysis analysis =
                Analysis.of(List.of(run("x", "17", steady("a", 1, 200)), run("y", "17", steady("b", 1, 100))));
        assertThat(analysis.rankings()).map(AnalysisTest::verdicts).containsExactly(List.of("b fastest", "a slower"));
        assertThat(analysis.warnings()).singleElement().asString().contains("not interleaved");
    }
}
