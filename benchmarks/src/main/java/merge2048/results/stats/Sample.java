package merge2048.results.stats;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import merge2048.results.Fork;
import merge2048.results.Mode;
import merge2048.results.Result;
import merge2048.results.RunFact;
import merge2048.results.StudentT;
import org.apache.commons.math3.stat.StatUtils;

/**
 * What one row tells about a contestant's time, as logarithms of nanoseconds per operation. A cold fork is no sample of warm
 * code, so it is left out. But if over a quarter are cold, all stay, and the row itself is cold.
 */
final class Sample {
    /** JMH's default, for files that count iterations but not forks. */
    private static final int ASSUMED_ITERATIONS_PER_FORK = 5;

    private final Result result;
    /** The time of each fork that counts, by its round. */
    private final Map<Integer, Double> logs = new TreeMap<>();

    private final boolean cold;

    Sample(Result result) {
        this.result = result;
        List<Fork> forks = result.forks();
        forks.forEach(fork -> logs.put(fork.round(), log(fork.score()) - Math.log(fork.heatFactor())));
        List<Integer> coldRounds = forks.stream()
                .filter(fork -> fork.cold() || looksCold(fork))
                .map(Fork::round)
                .toList();
        cold = 4 * coldRounds.size() > forks.size();
        if (!cold) {
            coldRounds.forEach(logs::remove);
        }
    }

    /** Our files since format 2 say which forks were cold. For other files, these two signs are beyond any noise. */
    private boolean looksCold(Fork fork) {
        boolean variesByBoard =
                result.job().mode() == Mode.SINGLE_SHOT || result.job().variesByRound();
        if (variesByBoard || result.facts().containsKey(RunFact.JIT)) {
            return false;
        }
        double[] iterations = fork.iterations().stream().mapToDouble(this::log).toArray();
        boolean spedUp = iterations.length > 1
                && iterations[0] - StatUtils.max(iterations, iterations.length / 2, (iterations.length + 1) / 2)
                        > Math.log(3);
        return spedUp || log(fork.score()) - Collections.min(logs.values()) > Math.log(10);
    }

    private double log(double score) {
        return Math.log(result.unit().toNanos(score));
    }

    /** The number of forks that count. */
    int forks() {
        return logs.size();
    }

    /** Whether its time is only an upper limit. */
    boolean isCold() {
        return cold;
    }

    private double[] all() {
        return logs.values().stream().mapToDouble(Double::doubleValue).toArray();
    }

    /** Its own time: the geometric mean of its forks, where the file has them. */
    Estimate time() {
        if (forks() > 1) {
            return Estimate.ofMean(all(), 1);
        }
        // All that is left is the spread of the iterations, which JMH's error gives back.
        double n = (double) Math.max(result.samples(), 2);
        double spread = result.error() / result.score() * Math.sqrt(n) / StudentT.quantile(n - 1, Result.JMH_ALPHA);
        boolean oneFork = forks() == 1 || result.job().mode() == Mode.SAMPLE_TIME;
        double count = oneFork ? 1 : Math.max(n / ASSUMED_ITERATIONS_PER_FORK, 1);
        return Estimate.ofMean(forks() == 1 ? all()[0] : log(result.score()), spread * spread, count, 1);
    }

    /** The variance of one fork. It takes two or more. */
    double forkVariance() {
        return StatUtils.variance(all());
    }

    /**
     * Its time divided by another's. Forks of one round met the same machine, so their ratios are free of its drift; only
     * the rounds that both have count.
     */
    Estimate over(Sample other, boolean inRounds) {
        double[] gaps = gapsByRound(other);
        return inRounds && gaps.length > 1
                ? Estimate.ofMean(gaps, 2)
                : time().minus(other.time()).withDrift(Confidence.DRIFT_WITHOUT_ROUNDS);
    }

    /** Each fork's time divided by the other's fork in the same round, or without rounds by the other's mean. */
    List<Double> forksOver(Sample other, boolean inRounds) {
        double mean = other.time().log();
        DoubleStream gaps = inRounds
                ? DoubleStream.of(gapsByRound(other))
                : DoubleStream.of(all()).map(log -> log - mean);
        return gaps.map(Math::exp).boxed().toList();
    }

    private double[] gapsByRound(Sample other) {
        return logs.entrySet().stream()
                .filter(fork -> other.logs.containsKey(fork.getKey()))
                .mapToDouble(fork -> fork.getValue() - Objects.requireNonNull(other.logs.get(fork.getKey())))
                .toArray();
    }
}
