package merge2048.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import merge2048.results.Fixtures;
import merge2048.results.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs on a simulated machine that jumps between two speeds, as a shared host does. */
class SimulationTest {
    private static final int RUNS = 1000;
    private static final int LAPS = 30;
    private static final double SLOW_LEVEL = 1.6;

    /**
     * A field of kernels and the machine that it meets.
     *
     * @param forkNoise how much one JVM's compiled code differs from another's
     * @param turnsPerLevel how long the machine keeps a speed, on average
     */
    private record Setting(double[] times, double forkNoise, int turnsPerLevel, int rounds, boolean inTurns) {
        Ranking run(Random random) {
            double[][] forks = new double[times.length][rounds];
            List<Integer> order =
                    new ArrayList<>(IntStream.range(0, times.length).boxed().toList());
            boolean slow = random.nextBoolean();
            for (int turn = 0; turn < rounds * LAPS * times.length; turn++) {
                if (turn % times.length == 0) {
                    Collections.shuffle(order, random);
                }
                slow ^= random.nextInt(turnsPerLevel) == 0;
                // Stock JMH runs all forks of a kernel in a row.
                int kernel = inTurns ? order.get(turn % times.length) : turn / (rounds * LAPS);
                int round = inTurns ? turn / (LAPS * times.length) : turn / LAPS % rounds;
                forks[kernel][round] += slow ? 1 / SLOW_LEVEL : 1; // the work done in this turn
            }
            Result[] rows = new Result[times.length];
            for (int kernel = 0; kernel < times.length; kernel++) {
                double time = times[kernel];
                rows[kernel] = Fixtures.row(
                        "k" + kernel,
                        20,
                        Arrays.stream(forks[kernel])
                                .map(work -> time * LAPS / work * Math.exp(forkNoise * random.nextGaussian()))
                                .toArray());
            }
            return Analysis.of(List.of(Fixtures.run("f", rows)), null)
                    .rankings()
                    .get(0);
        }

        double share(Predicate<Ranking> outcome) {
            Random random = new Random(2048);
            return IntStream.range(0, RUNS)
                            .filter(run -> outcome.test(run(random)))
                            .count()
                    / (double) RUNS;
        }
    }

    private static double[] copies(int count) {
        return DoubleStream.generate(() -> 100).limit(count).toArray();
    }

    private static boolean allTie(Ranking ranking) {
        return ranking.winners().size() == ranking.standings().size();
    }

    @ParameterizedTest
    @CsvSource({
        "7, 0.03, 2, 12",
        "7, 0.03, 40, 12",
        "7, 0.01, 1000, 6",
        "7, 0.1, 10, 6",
        "7, 0.03, 10, 3",
        "3, 0.2, 10, 3",
        "2, 0.02, 10, 16"
    })
    void identicalKernelsTieNineteenTimesInTwenty(int kernels, double forkNoise, int turnsPerLevel, int rounds) {
        assertThat(new Setting(copies(kernels), forkNoise, turnsPerLevel, rounds, true).share(SimulationTest::allTie))
                .isGreaterThanOrEqualTo(0.95);
    }

    /** The first test can fail: the same machine fools the same statistics when kernels do not take turns. */
    @Test
    void withoutTurnsTheMachineLooksLikeADifference() {
        assertThat(new Setting(copies(7), 0.01, 300, 6, false).share(SimulationTest::allTie))
                .isLessThan(0.3);
    }

    @Test
    void aGapOfFivePercentBetweenTwoIsFoundNineTimesInTen() {
        assertThat(new Setting(new double[] {100, 105}, 0.02, 10, 16, true).share(ranking -> !allTie(ranking)))
                .isGreaterThanOrEqualTo(0.9);
    }

    @Test
    void aQuickRunOnABusyMachineStillFindsAHugeGap() {
        Setting setting = new Setting(new double[] {100, 1000, 1000, 1000, 1000, 1000, 1000}, 0.2, 10, 3, true);
        assertThat(setting.share(ranking -> ranking.winners().size() == 1)).isGreaterThan(0.95);
    }

    /** Each tie is run again with just the rounds that it was advised. Four in five must then be settled. */
    @Test
    void theRoundsThatItAsksForDoSettleATie() {
        Random random = new Random(12100);
        int advised = 0;
        int settled = 0;
        for (int run = 0; run < 300; run++) {
            double[] times = {100, 100 + 10 * random.nextDouble()};
            Ranking first = new Setting(times, 0.04, 10, 6, true).run(random);
            TieAdvice advice = first.adviceOn(first.winners());
            if (advice.kind() == TieAdvice.Kind.MORE_ROUNDS) {
                Ranking second = new Setting(times, 0.04, 10, advice.rounds(), true).run(random);
                advised++;
                settled += second.adviceOn(second.winners()).kind() == TieAdvice.Kind.SETTLED ? 1 : 0;
            }
        }
        assertThat(advised).isGreaterThan(150);
        assertThat((double) settled / advised).isBetween(0.8, 0.97);
    }
}
