package merge2048.results.stats;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import merge2048.results.Fork;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.Score;
import org.apache.commons.math3.stat.StatUtils;
import org.openjdk.jmh.annotations.Mode;

/**
 * What one row tells about a contestant's time, as logarithms of nanoseconds per operation. A fork whose JIT was still at
 * work is no sample of warm code, so it is left out. But if over a quarter are like that, all stay, and the row is cold.
 */
public final class ForkTimes {
    /** JMH's default, for files that count iterations but not forks. */
    private static final int ASSUMED_ITERATIONS_PER_FORK = 5;

    final Result result;

    /** The time of each fork that counts, by its round. */
    final Map<Integer, Double> logs = new TreeMap<>();

    private final boolean cold;

    /** Its time, as the table shows it. */
    private double log;

    /** Those of the rows that have a score. All runtimes of a job play the same rounds, so they share one fit. */
    static List<ForkTimes> allOf(Run run) {
        List<ForkTimes> all = run.results().stream()
                .filter(row -> !row.failed())
                .map(ForkTimes::new)
                .toList();
        if (run.history().inRounds()) {
            all.stream()
                    .filter(times -> times.forks() > 0)
                    .collect(groupingBy(
                            times -> times.result.job().without(Job.RUNTIME).key()))
                    .values()
                    .forEach(ForkTimes::fit);
        }
        return all;
    }

    private static void fit(List<ForkTimes> ofOneJob) {
        double[] effects = Effects.of(ofOneJob.stream().map(times -> times.logs).toList());
        for (int one = 0; one < effects.length; one++) {
            ofOneJob.get(one).log = effects[one];
        }
    }

    private ForkTimes(Result result) {
        this.result = result;
        List<Fork> forks = result.forks();
        cold = 4 * forks.stream().filter(Fork::cold).count() > forks.size();
        for (Fork fork : forks) {
            if (cold || !fork.cold()) {
                logs.put(fork.round(), logOf(fork.score()));
            }
        }
        log = logs.isEmpty() ? logOf(result.score().value()) : StatUtils.mean(all());
    }

    double log() {
        return log;
    }

    private double logOf(double score) {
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

    /** Its time, and how well its own forks alone tell that. */
    LogEstimate time() {
        if (forks() > 1) {
            return LogEstimate.ofMean(log, forkVariance(), forks() - 1, forks(), 1);
        }
        Score score = result.score();
        double n = (double) Math.max(score.samples(), 2);
        double standardError = score.error() / score.value() / StudentT.quantile(n - 1, JmhScore.ALPHA);
        if (result.job().mode() == Mode.SampleTime) { // JMH's error is over single calls, and tells nothing of forks
            return LogEstimate.ofOneFork(log, standardError * standardError);
        }
        // All that is left is the spread of the iterations, which JMH's error gives back.
        double count = forks() == 1 ? 1 : Math.max(n / ASSUMED_ITERATIONS_PER_FORK, 1);
        return LogEstimate.ofMean(log, standardError * standardError * n, count - 1, count, 1);
    }

    /** The variance of one fork. It takes two or more. */
    double forkVariance() {
        return StatUtils.variance(all());
    }

    /**
     * Its time divided by another's. Forks of one round met the same machine, so their ratios are free of its drift. The
     * interval comes from the rounds that both have.
     */
    LogEstimate dividedBy(ForkTimes other, boolean inRounds, Noise ofTable) {
        double[] gaps = gapsByRound(other);
        return inRounds && gaps.length > 1
                ? ofTable.ofPair(this, other, gaps)
                : time().minus(other.time()).withDrift(Confidence.DRIFT_WITHOUT_ROUNDS);
    }

    /** Each fork's time divided by the other's fork in the same round, or without rounds by the other's mean. */
    List<Double> forksOver(ForkTimes other, boolean inRounds) {
        DoubleStream gaps = inRounds
                ? DoubleStream.of(gapsByRound(other))
                : DoubleStream.of(all()).map(fork -> fork - other.log);
        return gaps.map(Math::exp).boxed().toList();
    }

    double[] gapsByRound(ForkTimes other) {
        return logs.entrySet().stream()
                .filter(fork -> other.logs.containsKey(fork.getKey()))
                .mapToDouble(fork -> fork.getValue() - requireNonNull(other.logs.get(fork.getKey())))
                .toArray();
    }
}
