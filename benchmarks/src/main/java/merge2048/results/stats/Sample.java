package merge2048.results.stats;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import merge2048.results.Fork;
import merge2048.results.Result;
import merge2048.results.Score;
import org.apache.commons.math3.stat.StatUtils;
import org.openjdk.jmh.annotations.Mode;

/**
 * What one row tells about a contestant's time, as logarithms of nanoseconds per operation. A fork whose JIT was still at
 * work is no sample of warm code, so it is left out. But if over a quarter are like that, all stay, and the row is cold.
 */
public final class Sample {
    /** JMH's default, for files that count iterations but not forks. */
    private static final int ASSUMED_ITERATIONS_PER_FORK = 5;

    final Result result;

    /** The time of each fork that counts, by its round. */
    final Map<Integer, Double> logs = new TreeMap<>();

    private final boolean cold;

    Sample(Result result) {
        this.result = result;
        List<Fork> forks = result.forks();
        cold = 4 * forks.stream().filter(Fork::cold).count() > forks.size();
        for (Fork fork : forks) {
            if (cold || !fork.cold()) {
                logs.put(fork.round(), log(fork.score()));
            }
        }
    }

    private double log(double score) {
        return Math.log(result.unit().toNanos(score));
    }

    /** How many forks count; 0 where the file does not tell. */
    public int forks() {
        return logs.size();
    }

    /** Whether its time is only an upper limit, since it had not warmed up. */
    public boolean isCold() {
        return cold;
    }

    private double[] all() {
        return logs.values().stream().mapToDouble(Double::doubleValue).toArray();
    }

    /** Its own time: the geometric mean of its forks, where the file has them. */
    Estimate time() {
        if (forks() > 1) {
            return Estimate.ofMean(StatUtils.mean(all()), forkVariance(), forks() - 1, forks(), 1);
        }
        Score score = result.score();
        double log = forks() == 1 ? all()[0] : log(score.value());
        double n = (double) Math.max(score.samples(), 2);
        double standardError = score.error() / score.value() / StudentT.quantile(n - 1, JmhScore.ALPHA);
        if (result.job().mode() == Mode.SampleTime) { // JMH's error is over single calls, and tells nothing of forks
            return Estimate.ofOneFork(log, standardError * standardError);
        }
        // All that is left is the spread of the iterations, which JMH's error gives back.
        double count = forks() == 1 ? 1 : Math.max(n / ASSUMED_ITERATIONS_PER_FORK, 1);
        return Estimate.ofMean(log, standardError * standardError * n, count - 1, count, 1);
    }

    /** The variance of one fork. It takes two or more. */
    double forkVariance() {
        return StatUtils.variance(all());
    }

    /**
     * Its time divided by another's. Forks of one round met the same machine, so their ratios are free of its drift; only
     * the rounds that both have count.
     */
    Estimate over(Sample other, boolean inRounds, Noise ofTable) {
        double[] gaps = gapsByRound(other);
        return inRounds && gaps.length > 1
                ? ofTable.estimate(this, other, gaps)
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

    double[] gapsByRound(Sample other) {
        return logs.entrySet().stream()
                .filter(fork -> other.logs.containsKey(fork.getKey()))
                .mapToDouble(fork -> fork.getValue() - requireNonNull(other.logs.get(fork.getKey())))
                .toArray();
    }
}
