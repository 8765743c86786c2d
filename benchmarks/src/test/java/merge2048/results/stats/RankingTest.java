package merge2048.results.stats;

import static merge2048.results.Fixtures.HEADER;
import static merge2048.results.Fixtures.row;
import static merge2048.results.Fixtures.run;
import static merge2048.results.Fixtures.steady;
import static merge2048.results.Fixtures.stockRun;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import merge2048.results.Fact;
import merge2048.results.Fixtures;
import merge2048.results.Fork;
import merge2048.results.Result;
import merge2048.results.Run;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.results.format.ResultFormatType;

class RankingTest {
    private static Analysis of(Run... files) {
        return Analysis.of(List.of(files), null);
    }

    private static Ranking rank(Result... rows) {
        return of(run("a", rows)).rankings().get(0);
    }

    private static List<String> places(Ranking ranking) {
        return ranking.standings().stream()
                .map(s -> s.name() + " " + s.bestRank() + "-" + s.worstRank() + " " + s.verdict())
                .toList();
    }

    private static Ratio secondToFirst(Ranking ranking) {
        return ranking.ratio(ranking.standings().get(1), ranking.standings().get(0));
    }

    @Test
    void everyPairIsComparedAndTiesDoNotChain() {
        Ranking ranking = rank(
                steady("a", 4, 100),
                steady("b", 4, 101.5),
                steady("c", 4, 103),
                steady("d", 4, 150),
                steady("e", 4, 200));
        assertThat(places(ranking))
                .containsExactly("a 1-2 tied", "b 1-3 tied", "c 2-3 slower", "d 4-4 slower", "e 5-5 slower");
    }

    @Test
    void aGapIsCalledUnderTwoPercentOnlyIfItsIntervalIs() {
        Ranking sharp = rank(steady("a", 4, 100), steady("b", 4, 101));
        assertThat(secondToFirst(sharp).isNegligible()).isTrue();
        Ranking blunt = rank(row("a", 4, 100, 100, 100, 100), row("b", 4, 100.5, 102.5, 100.7, 102.3));
        assertThat(secondToFirst(blunt).value()).isLessThan(1.02);
        assertThat(secondToFirst(blunt).high()).isGreaterThan(1.02);
        assertThat(secondToFirst(blunt).isNegligible()).isFalse();
    }

    @Test
    void inRoundsTheIntervalIsThePairedOneAroundTheGeometricMean() {
        double e = Math.exp(0.1);
        Ratio ratio = secondToFirst(rank(row("a", 4, 1, 3, 5, 7), row("b", 4, 2 * e, 6 / e, 10 * e, 14 / e)));
        assertThat(ratio.value()).isCloseTo(2, within(1e-9));
        // Gaps with a deviation of 0.1155 in four rounds: t(3 degrees, 98.5%) is 5.047.
        assertThat(ratio.high()).isCloseTo(2 * Math.exp(5.0473 * 0.11547 / 2), within(0.001));
    }

    @Test
    void withoutRoundsTheIntervalIsWelchsWidenedForDrift() {
        double e = Math.exp(0.1);
        Ranking ranking = of(stockRun("s", row("a", 1, 1 / e, 1, e), row("b", 1, 2 / e, 2, 2 * e)))
                .rankings()
                .get(0);
        // Logs with a deviation of 0.1, three a side: t(4 degrees, 95%) is 2.776.
        assertThat(secondToFirst(ranking).high())
                .isCloseTo(2 * Math.exp(2.776 * 0.1 * Math.sqrt(2.0 / 3)) * 1.04, within(0.001));
    }

    /** Its 25 iterations are taken for 5 forks, which give 8 degrees of freedom to a pair, not 48. */
    @Test
    void aStockCsvGetsTheFreedomOfItsForks() {
        double error = 0.05 * 3.745 / 5; // iterations with a deviation of 5%: t(24 degrees, 99.9%) is 3.745
        String rows =
                "x.G.step,avgt,1,25,1.0," + error + ",us/op,4,a\nx.G.step,avgt,1,25,2.0," + 2 * error + ",us/op,4,b\n";
        Ranking ranking = of(Fixtures.read(HEADER + rows)).rankings().get(0);
        assertThat(secondToFirst(ranking).high())
                .isCloseTo(2 * Math.exp(2.306 * 0.05 * Math.sqrt(2.0 / 5)) * 1.04, within(0.001));
    }

    /** The machine was twice as slow in the rounds that b missed. */
    @Test
    void rowsWithUnequalForksAreComparedOnTheRoundsThatTheyShare() {
        Ranking ranking = rank(row("a", 4, 100, 101, 99, 200, 200, 200), row("b", 4, 120, 121, 119));
        assertThat(places(ranking)).containsExactly("a 1-1 fastest", "b 2-2 slower");
        assertThat(secondToFirst(ranking).value()).isCloseTo(1.2, within(0.001));
    }

    @Test
    void aKernelThatFailedIsNotRankedHoweverFastItWas() {
        Ranking ranking =
                rank(Fixtures.failed(row("a", 4, 1, 1, 1), "it hangs"), steady("b", 4, 50), steady("c", 4, 99));
        assertThat(places(ranking)).containsExactly("b 1-1 fastest", "c 2-2 slower");
        assertThat(ranking.failed()).map(Result::contestant).containsExactly("a");
    }

    @Test
    void aColdRowIsNeverRankedAsSlow() {
        Analysis analysis =
                of(run("a", Fixtures.cold("vector", 50_000), steady("swar", 4, 300), steady("flag", 4, 2000)));
        assertThat(places(analysis.rankings().get(0)))
                .containsExactly("swar 1-2 tied", "flag 2-3 slower", "vector 1-3 cold");
        assertThat(analysis.warnings())
                .singleElement()
                .asString()
                .contains("forks of vector were timed while still warming up");
    }

    @Test
    void noForkIsDroppedForItsScore() {
        Ranking ranking = rank(row("a", 4, 100, 100, 100, 100, 100, 6400), steady("b", 4, 50));
        assertThat(ranking.standings()).map(row -> row.times().forks()).containsExactly(6, 6);
        assertThat(secondToFirst(ranking).value()).isCloseTo(4, within(0.01));
        assertThat(ranking.standings()).noneMatch(row -> row.times().isCold());
    }

    /** Four kernels, in three rounds with 2% of noise. */
    private static List<Result> field() {
        return List.of(
                row("c", 4, 400, 410, 395),
                row("d", 4, 810, 790, 800),
                row("e", 4, 1580, 1600, 1630),
                row("f", 4, 3230, 3150, 3200));
    }

    private static Ranking withoutDrift(Result... rows) {
        return rank(Stream.concat(Stream.of(rows), field().stream()).toArray(Result[]::new));
    }

    @Test
    void aPairWithFewRoundsBorrowsWhatTheTableKnowsOfTheNoise() {
        Result a = row("a", 4, 100, 101);
        Result b = row("b", 4, 131, 129);
        assertThat(places(rank(a, b))).containsExactly("a 1-2 tied", "b 1-2 tied");
        assertThat(places(withoutDrift(a, b))).startsWith("a 1-1 fastest", "b 2-2 slower");
    }

    @Test
    void aPairThatHappensToAgreeGetsTheNoiseOfTheTable() {
        Ratio lucky = secondToFirst(withoutDrift(row("a", 4, 100, 100), row("b", 4, 103, 103)));
        assertThat(lucky.value()).isCloseTo(1.03, within(1e-9));
        assertThat(lucky.low()).isLessThan(1);
    }

    @Test
    void aQuietTableDoesNotMakeANoisyKernelLookSharp() {
        Ranking ranking = withoutDrift(row("a", 4, 100, 101, 99), row("noisy", 4, 95, 190, 140));
        double[] gaps = {Math.log(95 / 100.0), Math.log(190 / 101.0), Math.log(140 / 99.0)};
        double ownStandardError = Math.sqrt(StatUtils.variance(gaps) / gaps.length);
        assertThat(secondToFirst(ranking).margin()).isGreaterThan(2 * ownStandardError);
        assertThat(places(ranking)).startsWith("a 1-2 tied");
    }

    /** In sample mode, JMH's error is over single calls, and says nothing of how forks differ. */
    @Test
    void withoutForksSampleModeShowsOnlyALargeGap() {
        String rows = "x.G.step,sample,1,90000,4.0,0.01,us/op,4,a\nx.G.step,sample,1,60000,%s,0.02,us/op,4,b\n";
        assertThat(places(of(Fixtures.read(HEADER + rows.formatted("6.0")))
                        .rankings()
                        .get(0)))
                .containsExactly("a 1-2 tied", "b 1-2 tied");
        assertThat(places(of(Fixtures.read(HEADER + rows.formatted("80.0")))
                        .rankings()
                        .get(0)))
                .containsExactly("a 1-1 fastest", "b 2-2 slower");
    }

    @Test
    void changesBetweenRuntimesGetTheAlphaOfRounds() {
        List<Result> rows = List.of(Fixtures.on("old", steady("a", 4, 100)), Fixtures.on("new", steady("a", 4, 90)));
        Run continued = new Run("a", new Run.History("today", true, false, 1, true), rows);
        assertThat(of(new Run("a", Fixtures.IN_ROUNDS, rows)).comparisons())
                .map(Comparison::alpha)
                .containsExactly(Confidence.ALPHA_IN_ROUNDS);
        assertThat(of(continued).comparisons()).map(Comparison::alpha).containsExactly(Confidence.ALPHA_IN_ROUNDS / 4);
    }

    @Test
    void oneColdForkDoesNotHideWhatTheWarmOnesShow() {
        List<Fork> forks = IntStream.range(0, 6)
                .mapToObj(round -> new Fork(
                        round,
                        round == 0 ? 80_000 : 50,
                        List.of(),
                        new Fork.WarmUp(Double.NaN, round == 0),
                        Double.NaN))
                .toList();
        Analysis analysis = of(run("a", steady("a", 4, 100), row("b", Fixtures.job(4), forks)));
        assertThat(places(analysis.rankings().get(0))).containsExactly("b 1-1 fastest", "a 2-2 slower");
        assertThat(analysis.rankings().get(0).standings())
                .map(row -> row.times().forks())
                .containsExactly(5, 6);
        assertThat(analysis.warnings()).isEmpty();
    }

    @Test
    void ranksOnlyLikeWithLikeAndConvertsUnits() {
        Analysis analysis = of(Fixtures.read(HEADER + """
                x.G.step,avgt,1,25,2.0,0.01,us/op,4,a
                x.G.step,avgt,1,25,500.0,1.0,ns/op,4,b
                x.G.step,thrpt,1,25,2.0,0.01,ops/us,4,a
                x.G.step,thrpt,1,25,500.0,1.0,ops/ms,4,b
                x.G.step,avgt,2,25,1.0,NaN,ns/op,4,a
                x.G.step,avgt,1,25,1.0,NaN,ns/op,8,a
                x.H.one,avgt,1,1,1.0,NaN,ns/op,,
                x.H.two,avgt,1,1,9.0,NaN,ns/op,,
                """));
        assertThat(analysis.rankings())
                .map(RankingTest::places)
                .containsExactly(
                        List.of("b 1-1 fastest", "a 2-2 slower"),
                        List.of("a 1-1 fastest", "b 2-2 slower"),
                        List.of("a 1-1 alone"),
                        List.of("a 1-1 alone"),
                        List.of("one 1-2 tied", "two 1-2 tied"));
        assertThat(analysis.rankings().subList(0, 2))
                .allMatch(ranking -> Math.abs(secondToFirst(ranking).value() - 4) < 1e-9);
    }

    @Test
    void noNumberOfStockForksSettlesAGapWithinTheirDrift() {
        Ranking ranking = of(stockRun("s", steady("a", 4, 100), steady("b", 4, 103)))
                .rankings()
                .get(0);
        assertThat(places(ranking)).containsExactly("a 1-2 tied", "b 1-2 tied");
        assertThat(secondToFirst(ranking).margin()).isGreaterThan(Math.log(1.04));
    }

    @Test
    void warnsOnlyOfWhatBearsOnTheVerdict() {
        assertThat(of(Fixtures.read(Fixtures.resource("format-1.csv"))).warnings())
                .isEmpty();
        assertThat(of(stockRun("s", steady("a", 4, 100), steady("b", 4, 400))).warnings())
                .isEmpty();
        assertThat(of(stockRun("s", steady("a", 4, 100), steady("b", 4, 120))).warnings())
                .singleElement()
                .asString()
                .contains("did not take turns");
        assertThat(of(run("a", Fixtures.with(steady("a", 4, 1), Fact.JIT, "limited")))
                        .warnings())
                .singleElement()
                .asString()
                .contains("optimising compiler");
        String moves = Fixtures.resource("format-1.csv").replace("SearchBenchmark.search", "MoveBenchmark.move");
        Run old = Fixtures.read(moves);

        assertThat(of(old, Fixtures.read(Fixtures.saved(old, ResultFormatType.CSV)))
                        .warnings())
                .singleElement()
                .asString()
                .contains("MoveBenchmark scores of format 1");
    }

    /** Alpha is shared among the five ratios of the table, and not among all 15 pairs, if those are beyond doubt. */
    @Test
    void pairsThatAreBeyondDoubtDoNotBluntTheOthers() {
        Result[] apart = IntStream.range(0, 6)
                .mapToObj(i -> steady("k" + i, 4, 100 << i))
                .toArray(Result[]::new);
        Result[] alike =
                IntStream.range(0, 6).mapToObj(i -> steady("k" + i, 4, 100)).toArray(Result[]::new);
        assertThat(rank(apart).alphaPerPair).isEqualTo(Confidence.ALPHA_IN_ROUNDS / 5);
        assertThat(rank(alike).alphaPerPair).isEqualTo(Confidence.ALPHA_IN_ROUNDS / 15);
    }

    @Test
    void filesWithDifferentKernelsAreRankedTogether() {
        Analysis analysis = of(run("x", steady("a", 1, 150)), run("y", steady("b", 1, 100)));
        assertThat(analysis.rankings())
                .map(RankingTest::places)
                .containsExactly(List.of("b 1-1 fastest", "a 2-2 slower"));
        assertThat(analysis.warnings()).singleElement().asString().startsWith("x + y: the forks did not take turns");
    }
}
