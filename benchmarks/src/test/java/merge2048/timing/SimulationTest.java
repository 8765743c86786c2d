package merge2048.timing;

import static merge2048.timing.Plans.contestant;
import static merge2048.timing.Plans.contestants;
import static merge2048.timing.Plans.plan;
import static merge2048.timing.Plans.request;
import static merge2048.timing.Plans.runtime;
import static merge2048.timing.SimulatedHost.analysis;
import static merge2048.timing.SimulatedHost.ranking;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import merge2048.results.Fixtures;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Change;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The real scheduler and statistics, on a simulated machine that drifts. Stopping early must not cost honesty. */
class SimulationTest {
    /** A longer look at the same shares: {@code mvn test -Dtest=SimulationTest -Druns=2000}. */
    private static final int RUNS = Integer.getInteger("runs", 100);

    /** Times like those of the built-in kernels. The fourth is the best of the lean ones. */
    private static final String LIKE_OURS = "60 270 1100 2000 2500 2650 2700 3700 7300 9400 16000";

    private final SimulatedHost host = new SimulatedHost(new Random(2048)).drifting();

    /** Contestants with these times. */
    private List<Contestant> taking(String times) {
        double[] micros =
                Stream.of(times.split(" ")).mapToDouble(Double::parseDouble).toArray();
        host.micros = contestant -> micros[Integer.parseInt(contestant.name().substring(1))];
        return contestants(micros.length);
    }

    private static boolean allTie(Run run) {
        return ranking(run).pick().leaders().size() == run.results().size();
    }

    private Run continued(Run first, List<Contestant> contestants) throws InterruptedException {
        return host.run(plan(request("", null, first), contestants));
    }

    private static void assertShare(String what, double least, Callable<Boolean> run) throws Exception {
        int count = 0;
        for (int i = 0; i < RUNS; i++) {
            count += run.call() ? 1 : 0;
        }
        if (System.getProperty("runs") != null) {
            System.out.printf("%s: %.1f%% of %d%n", what, 100.0 * count / RUNS, RUNS);
        }
        assertThat((double) count / RUNS).as(what).isGreaterThanOrEqualTo(least);
    }

    /** A run counts as fooled if it finds a gap either at first or once it has been continued. */
    private void assertCopiesTie(String what, int kernels) throws Exception {
        List<Contestant> copies = contestants(kernels);
        Plan plan = plan("", copies);
        assertShare(kernels + " copies tie, " + what, 0.95, () -> {
            Run first = host.run(plan);
            return allTie(first) && allTie(continued(first, copies));
        });
    }

    /** The true time of a kernel with two speeds is the geometric mean of its forks. */
    private void assertIntervalsHold(String what, String times) throws Exception {
        Plan plan = plan("", taking(times));
        ToDoubleFunction<Standing> time = row -> host.micros.applyAsDouble(contestant(row.name()))
                * Math.pow(1.25, host.slowForks.applyAsDouble(contestant(row.name())));
        assertShare("intervals hold for " + times + ", " + what, 0.95, () -> {
            Ranking ranking = ranking(host.run(plan));
            return ranking.standings().stream().allMatch(row -> {
                double truth = time.applyAsDouble(row) / time.applyAsDouble(ranking.reference());
                Ratio ratio = ranking.ratio(row, ranking.reference());
                return ratio.low() <= truth && truth <= ratio.high();
            });
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 4, 11})
    @Tag("slow")
    void identicalKernelsTieNineteenTimesInTwentyEvenIfContinued(int kernels) throws Exception {
        host.slowForks = contestant -> 0.3;
        assertCopiesTie("with slow forks", kernels);
    }

    /** The test above can fail: the usual interval, looked at after every round, is fooled far more often. */
    @Test
    @Tag("slow")
    void lookingAtTheUsualIntervalAfterEveryRoundWouldFindGapsThatAreNotThere() throws Exception {
        host.slowForks = contestant -> 0.3;
        Plan plan = plan("-f 20", contestants(2));
        assertShare("fooled by looking often", 0.06, () -> {
            List<Result> rows = host.run(plan).results();
            return IntStream.rangeClosed(3, 20).anyMatch(rounds -> findsGap(rows, rounds));
        });
    }

    private static boolean findsGap(List<Result> rows, int rounds) {
        Stream<Result> soFar = rows.stream()
                .map(row ->
                        Fixtures.row(row.contestant(), row.job(), row.forks().subList(0, rounds)));
        return !allTie(Fixtures.run("", soFar.toArray(Result[]::new)));
    }

    @Test
    void theIntervalOfTwoKernelsCoversTheTruthNineteenTimesInTwenty() throws Exception {
        assertIntervalsHold("no slow forks", "100 130");
    }

    @ParameterizedTest
    @Tag("slow")
    @CsvSource({"100 105 200 4000, 0", "5 20 60 100 120 128 133 160 400 440 940, 0.3"})
    void allIntervalsOfATableCoverTheTruthNineteenTimesInTwenty(String times, double slowForks) throws Exception {
        host.slowForks = contestant -> slowForks;
        assertIntervalsHold("slow forks " + slowForks, times);
    }

    /** The first is the one that all ratios are to, and the sixth one of the lean kernels. */
    @ParameterizedTest
    @CsvSource({"k0, 4", "k5, 11"})
    @Tag("slow")
    void oneKernelThatIsFourTimesAsNoisyDoesNotLookSharp(String noisy, int copies) throws Exception {
        host.forkNoise = contestant -> contestant.name().equals(noisy) ? 0.12 : 0.03;
        assertCopiesTie(noisy + " noisy", copies);
        assertIntervalsHold(noisy + " noisy", LIKE_OURS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"k0", "k6"})
    @Tag("slow")
    void aKernelWithTwoSpeedsGetsAnIntervalThatHolds(String moody) throws Exception {
        host.slowForks = contestant -> contestant.name().equals(moody) ? 0.4 : 0;
        assertIntervalsHold(moody + " with two speeds", LIKE_OURS);
    }

    @ParameterizedTest
    @ValueSource(ints = {1000, 2000})
    @Tag("slow")
    void aMachineOnWhichAForkCostsTwiceAsMuchAnswersNoLess(int startMillis) throws Exception {
        host.startMillis = startMillis;
        Plan plan = plan("", taking(LIKE_OURS));
        assertShare(
                "own ranks, forks of " + startMillis + " ms",
                0.95,
                () -> ranking(host.run(plan)).standings().stream()
                        .filter(row -> row.name().matches("k[037]"))
                        .allMatch(row -> row.bestRank() == row.worstRank()));
    }

    @Test
    @Tag("slow")
    void identicalRuntimesShowNoChangeNineteenTimesInTwentyEvenIfContinued() throws Exception {
        host.slowForks = contestant -> 0.3;
        List<Contestant> both = Stream.of("a", "b")
                .map(name -> contestant("k", runtime(name), Plans.FIT))
                .toList();
        Plan plan = plan("", both);
        assertShare("no change between copies of a runtime", 0.95, () -> {
            Run first = host.run(plan);
            return Stream.of(first, continued(first, both))
                    .map(run ->
                            analysis(run).comparisons().get(0).changes().get(0).ratio())
                    .noneMatch(ratio -> ratio.isSlower() || ratio.isFaster());
        });
    }

    @Test
    @Tag("slow")
    void aGapOfFivePercentIsFoundNineTimesInTenAndOftenEarly() throws Exception {
        host.forkNoise = contestant -> 0.02;
        Plan plan = plan("", taking("100 105"));
        assertShare("5% found", 0.9, () -> !allTie(host.run(plan)));
        assertShare(
                "5% found within 40 s",
                0.5, () -> !allTie(host.run(plan)) && host.elapsed().toSeconds() < 40);
    }

    /** As on real machines: most kernels by 3%, and one by 8%. */
    private Plan onAMachineThatFavoursSomeKernels() {
        host.favourOfARun = contestant -> contestant.name().equals("k7") ? 0.08 : 0.03;
        return plan("", taking(LIKE_OURS));
    }

    private static List<Change> changes(Run from, Run to) {
        return Analysis.of(List.of(from, to), null).comparisons().get(0).changes();
    }

    private static List<String> calledChanged(List<Change> changes) {
        return changes.stream()
                .filter(change -> change.verdict().isClear())
                .map(change -> change.after().contestant())
                .toList();
    }

    @Test
    @Tag("slow")
    void betweenTwoRunsOfTheSameCodeNoKernelIsCalledChangedAndIntervalsAreNarrow() throws Exception {
        Plan plan = onAMachineThatFavoursSomeKernels();
        assertShare(
                "no change between two runs",
                0.85,
                () -> calledChanged(changes(host.run(plan), host.run(plan))).isEmpty());
        assertShare(
                "every change known to 30%",
                0.85,
                () -> changes(host.run(plan), host.run(plan)).stream()
                        .allMatch(change -> change.judged().margin() <= Math.log(1.3)));
    }

    @Test
    @Tag("slow")
    void aKernelThatLosesHalfIsNamedAloneWhileAllLoseAFifth() throws Exception {
        Plan plan = onAMachineThatFavoursSomeKernels();
        ToDoubleFunction<Contestant> before = host.micros;
        assertShare(
                "50% named alone, and 20% stated",
                0.85, () -> {
                    host.micros = before;
                    Run first = host.run(plan);
                    host.micros =
                            one -> before.applyAsDouble(one) * 1.2 * (one.name().equals("k2") ? 1.5 : 1);
                    List<Change> changes = changes(first, host.run(plan));
                    double shared = changes.get(0).shared().orElseThrow();
                    return calledChanged(changes).equals(List.of("k2")) && shared > 1.05 && shared < 1.4;
                });
    }
}
