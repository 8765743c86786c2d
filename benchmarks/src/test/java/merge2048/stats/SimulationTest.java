package merge2048.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import merge2048.results.Fixtures;
import merge2048.results.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Eight kernels in shuffled rounds, on a machine that is noisy and drifts. */
class SimulationTest {
    private static final int KERNELS = 8;
    private static final int RUNS = 500;

    /** {@code drift} is the height of one slow wave of the machine's speed, which lasts the whole run. */
    private record Machine(
            IntToDoubleFunction time, IntToDoubleFunction noise, double drift, int rounds, boolean interleaved) {
        Ranking run(Random random) {
            double[][] forks = new double[KERNELS][rounds];
            double phase = random.nextDouble();
            List<Integer> order =
                    new ArrayList<>(IntStream.range(0, KERNELS).boxed().toList());
            for (int round = 0; round < rounds; round++) {
                Collections.shuffle(order, random);
                for (int turn = 0; turn < KERNELS; turn++) {
                    int kernel = order.get(turn);
                    double clock = interleaved ? round * KERNELS + turn : kernel * rounds + round;
                    double wave = drift / 2 * Math.sin(2 * Math.PI * (phase + clock / (KERNELS * rounds)));
                    forks[kernel][round] = time.applyAsDouble(kernel)
                            * Math.exp(wave + noise.applyAsDouble(kernel) * random.nextGaussian());
                }
            }
            List<Result> rows = IntStream.range(0, KERNELS)
                    .mapToObj(k -> Fixtures.row("k" + k, 20, forks[k]))
                    .toList();
            return Ranking.of("", rows, interleaved);
        }

        double share(Predicate<Ranking> outcome) {
            Random random = new Random(2048);
            return IntStream.range(0, RUNS)
                            .filter(run -> outcome.test(run(random)))
                            .count()
                    / (double) RUNS;
        }
    }

    private static boolean callsAnySlower(Ranking ranking) {
        return ranking.winners().size() < KERNELS;
    }

    @ParameterizedTest
    @CsvSource({
        "0.03, 0.03, 0, 6",
        "0.03, 0.03, 0.1, 6",
        "0.01, 0.01, 0.3, 6",
        "0.1, 0.1, 0.1, 6",
        "0.01, 0.1, 0.1, 6",
        "0.03, 0.03, 0.1, 3",
        "0.2, 0.2, 0.1, 3"
    })
    void identicalKernelsAreRarelyCalledSlower(double evenNoise, double oddNoise, double drift, int rounds) {
        Machine machine = new Machine(k -> 100, k -> k % 2 == 0 ? evenNoise : oddNoise, drift, rounds, true);
        assertThat(machine.share(SimulationTest::callsAnySlower)).isLessThanOrEqualTo(0.05);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.1})
    void aGapOfFifteenPercentIsFound(double drift) {
        Machine machine = new Machine(k -> k == 3 ? 115 : 100, k -> 0.03, drift, 6, true);
        assertThat(machine.share(ranking ->
                        ranking.winners().stream().noneMatch(s -> s.name().equals("k3"))))
                .isGreaterThanOrEqualTo(0.8);
    }

    @Test
    void aQuickRunOnABusyMachineStillFindsAHugeGap() {
        Machine machine = new Machine(k -> k == 3 ? 100 : 1000, k -> 0.2, 0.1, 3, true);
        assertThat(machine.share(ranking -> ranking.winners().size() == 1)).isGreaterThan(0.95);
    }

    /** The first test can fail: the same drift fools the same statistics when kernels do not take turns. */
    @Test
    void withoutRoundsDriftLooksLikeADifference() {
        assertThat(new Machine(k -> 100, k -> 0.01, 0.3, 6, false).share(SimulationTest::callsAnySlower))
                .isGreaterThan(0.9);
    }
}
