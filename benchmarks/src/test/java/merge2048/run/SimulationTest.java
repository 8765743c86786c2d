package merge2048.run;

import static merge2048.plan.Plans.contestants;
import static merge2048.plan.Plans.plan;
import static merge2048.run.SimulatedHost.file;
import static merge2048.run.SimulatedHost.ranking;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import merge2048.plan.Plans;
import merge2048.results.Fixtures;
import merge2048.results.Result;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;
import merge2048.timing.Plan;
import merge2048.timing.Scoreboard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real scheduler and statistics, on a simulated machine that drifts. Stopping early must not cost honesty. */
class SimulationTest {
    /** A longer look at the same shares: {@code mvn test -Dtest=SimulationTest -Druns=2000}. */
    private static final int RUNS = Integer.getInteger("runs", 100);

    private final SimulatedHost host = new SimulatedHost(new Random(2048)).drifting();

    private void setTimes(double... micros) {
        host.micros = contestant -> micros[Integer.parseInt(contestant.name().substring(1))];
    }

    private static boolean allTie(Scoreboard run) {
        return ranking(run).winners().size() == run.results().size();
    }

    private static void assertShare(String what, int count, int of, double least) {
        if (System.getProperty("runs") != null) {
            System.out.printf("%s: %.1f%% of %d%n", what, 100.0 * count / of, of);
        }
        assertThat((double) count / of).as(what).isGreaterThanOrEqualTo(least);
    }

    /** A run counts as fooled if it finds a gap either at first or once it has been continued. */
    @ParameterizedTest
    @CsvSource({"2, 0.3", "4, 0.3", "11, 0.3"})
    void identicalKernelsTieNineteenTimesInTwentyEvenIfContinued(int kernels, double slowForks) throws Exception {
        host.slowForks = slowForks;
        Plan plan = plan("", contestants(kernels));
        int tied = 0;
        for (int run = 0; run < RUNS; run++) {
            Scoreboard first = host.run(plan);
            tied += allTie(first) && allTie(host.run(plan, file(first))) ? 1 : 0;
        }
        assertShare(kernels + " copies tie, slow forks " + slowForks, tied, RUNS, 0.95);
    }

    /** The test above can fail: the usual interval, looked at after every round, is fooled far more often. */
    @Test
    void lookingAtTheUsualIntervalAfterEveryRoundWouldFindGapsThatAreNotThere() throws Exception {
        host.slowForks = 0.3;
        Plan plan = plan("-f 20", contestants(2));
        int fooled = 0;
        for (int run = 0; run < RUNS; run++) {
            List<Result> rows = host.run(plan).results();
            fooled += IntStream.rangeClosed(3, 20).anyMatch(rounds -> findsGap(rows, rounds)) ? 1 : 0;
        }
        assertShare("fooled by looking often", fooled, RUNS, 0.06);
    }

    private static boolean findsGap(List<Result> rows, int rounds) {
        Stream<Result> soFar = rows.stream()
                .map(row ->
                        Fixtures.row(row.contestant(), row.job(), row.forks().subList(0, rounds)));
        return Analysis.of(List.of(Fixtures.run("", soFar.toArray(Result[]::new))), null)
                        .rankings()
                        .get(0)
                        .winners()
                        .size()
                == 1;
    }

    @ParameterizedTest
    @CsvSource({"100 130, 0", "100 105 200 4000, 0", "5 20 60 100 120 128 133 160 400 440 940, 0.3"})
    void allIntervalsOfATableCoverTheTruthNineteenTimesInTwenty(String times, double slowForks) throws Exception {
        double[] micros =
                Stream.of(times.split(" ")).mapToDouble(Double::parseDouble).toArray();
        setTimes(micros);
        host.slowForks = slowForks;
        Plan plan = plan("", contestants(micros.length));
        int covered = 0;
        for (int run = 0; run < RUNS; run++) {
            Ranking ranking = ranking(host.run(plan));
            covered +=
                    ranking.standings().stream().allMatch(standing -> coversTruth(ranking, standing, micros)) ? 1 : 0;
        }
        assertShare("intervals cover " + times + ", slow forks " + slowForks, covered, RUNS, 0.95);
    }

    private static boolean coversTruth(Ranking ranking, Standing standing, double[] micros) {
        ToDoubleFunction<Standing> time =
                row -> micros[Integer.parseInt(row.name().substring(1))];
        double truth = time.applyAsDouble(standing) / time.applyAsDouble(ranking.reference());
        Ratio ratio = ranking.ratio(standing, ranking.reference());
        return ratio.low() <= truth && truth <= ratio.high();
    }

    @Test
    void aGapOfFivePercentIsFoundNineTimesInTenAndOftenEarly() throws Exception {
        setTimes(100, 105);
        host.forkNoise = 0.02;
        Plan plan = plan("", contestants(2));
        int found = 0;
        int early = 0;
        for (int run = 0; run < RUNS; run++) {
            found += allTie(host.run(plan)) ? 0 : 1;
            early += host.elapsed().toSeconds() < 40 ? 1 : 0;
        }
        assertShare("5% found", found, RUNS, 0.9);
        assertShare("5% found within 40 s", early, RUNS, 0.5);
    }

    @Test
    void theTimeThatItAsksForSettlesFourTiesInFive() throws Exception {
        Plan brief = plan("-f 6", contestants(2));
        int advised = 0;
        int settled = 0;
        for (int run = 0; run < RUNS; run++) {
            setTimes(100, 100 + 10 * host.random.nextDouble());
            Scoreboard first = host.run(brief);
            TieAdvice advice = TieAdvice.on(ranking(first), ranking(first).winners());
            if (advice.kind() == TieAdvice.Kind.MORE_TIME) {
                RunSettings longer = Plans.options("").settings(false, Duration.ofMinutes(advice.minutes()), null);
                Ranking second = ranking(host.run(plan("", longer, contestants(2), Plans.GIB), file(first)));
                advised++;
                settled += TieAdvice.on(second, second.winners()).kind() == TieAdvice.Kind.SETTLED ? 1 : 0;
            }
        }
        assertShare("ties with advice", advised, RUNS, 0.3);
        assertShare("advice settles", settled, advised, 0.8);
    }
}
