package merge2048.stats;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import merge2048.results.Fork;
import merge2048.results.Mode;
import merge2048.results.Result;
import org.apache.commons.math3.stat.StatUtils;

/** What one row tells about a contestant's time, as logarithms of nanoseconds per operation. */
final class Sample {
    /**
     * How far the machine is taken to drift between two rows whose forks did not run in rounds. It is about the spread of
     * identical kernels in one stock JMH run.
     */
    static final double DRIFT_WITHOUT_ROUNDS = Math.log(1.04);

    /** JMH's default, for files that count iterations but not forks. */
    private static final int ASSUMED_ITERATIONS_PER_FORK = 5;

    private final Result result;
    private final double[] logs;
    private final boolean[] cold;

    Sample(Result result) {
        this.result = result;
        List<Fork> forks = result.forks();
        logs = forks.stream()
                .mapToDouble(fork -> log(fork.score()) - Math.log(fork.heatFactor()))
                .toArray();
        cold = new boolean[logs.length];
        for (int fork = 0; fork < logs.length; fork++) {
            cold[fork] = forks.get(fork).cold() || looksCold(fork);
        }
    }

    /** Files of format 1 and JMH's own do not say which forks were cold. These two signs are beyond any noise. */
    private boolean looksCold(int fork) {
        if (result.job().mode() == Mode.SINGLE_SHOT
                || result.job().param("search").equals("pruned")) {
            return false; // their times vary that much from board to board
        }
        double[] iterations = result.forks().get(fork).iterations().stream()
                .mapToDouble(this::log)
                .toArray();
        boolean spedUp = iterations.length > 1
                && iterations[0] - StatUtils.max(iterations, iterations.length / 2, (iterations.length + 1) / 2)
                        > Math.log(3);
        return spedUp || logs[fork] - StatUtils.min(logs) > Math.log(10);
    }

    private double log(double score) {
        return Math.log(result.unit().toNanos(score));
    }

    int forks() {
        return logs.length;
    }

    int coldForks() {
        return (int) IntStream.range(0, cold.length).filter(fork -> cold[fork]).count();
    }

    /** Its own time: the geometric mean of its forks, where the file has them. */
    Estimate time() {
        if (logs.length > 1) {
            return Estimate.ofMean(logs, 1);
        }
        // All that is left is the spread of the iterations, which JMH's error gives back.
        double n = (double) Math.max(result.samples(), 2);
        double spread = result.error() / result.score() * Math.sqrt(n) / Estimate.t(n - 1, 0.001);
        boolean oneFork = logs.length == 1 || result.job().mode() == Mode.SAMPLE_TIME;
        double forks = oneFork ? 1 : Math.max(n / ASSUMED_ITERATIONS_PER_FORK, 1);
        return Estimate.ofMean(logs.length == 1 ? logs[0] : log(result.score()), spread * spread, forks, 1);
    }

    /** The variance of one fork, or 0 where there are too few to tell. */
    double forkVariance() {
        return logs.length > 1 ? StatUtils.variance(logs) : 0;
    }

    /**
     * Its time divided by another's. Forks of one round met the same machine, so their ratios are free of its drift; only
     * the rounds that both finished count.
     */
    Estimate over(Sample other, boolean inRounds) {
        double[] gaps = gapsByRound(other, round -> true);
        return inRounds && gaps.length > 1
                ? Estimate.ofMean(gaps, 2)
                : time().minus(other.time()).withDrift(DRIFT_WITHOUT_ROUNDS);
    }

    /** The same from its warm forks alone; empty if it has fewer than two. */
    Optional<Estimate> whenWarmOver(Sample other, boolean inRounds) {
        double[] warm = inRounds
                ? gapsByRound(other, round -> !cold[round])
                : IntStream.range(0, logs.length)
                        .filter(fork -> !cold[fork])
                        .mapToDouble(fork -> logs[fork])
                        .toArray();
        if (warm.length < 2) {
            return Optional.empty();
        }
        return Optional.of(
                inRounds
                        ? Estimate.ofMean(warm, 2)
                        : Estimate.ofMean(warm, 1).minus(other.time()).withDrift(DRIFT_WITHOUT_ROUNDS));
    }

    /** Each fork's time divided by the other's fork in the same round, or without rounds by the other's mean. */
    List<Double> forksOver(Sample other, boolean inRounds) {
        double mean = other.time().log();
        DoubleStream gaps = inRounds
                ? DoubleStream.of(gapsByRound(other, round -> true))
                : DoubleStream.of(logs).map(log -> log - mean);
        return gaps.map(Math::exp).boxed().toList();
    }

    private double[] gapsByRound(Sample other, IntPredicate counts) {
        return IntStream.range(0, Math.min(logs.length, other.logs.length))
                .filter(counts)
                .mapToDouble(round -> logs[round] - other.logs[round])
                .toArray();
    }
}
