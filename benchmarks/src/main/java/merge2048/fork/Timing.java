package merge2048.fork;

import java.util.List;
import merge2048.harness.Turn;
import merge2048.results.Unit;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.AverageTimeResult;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.IterationResultMetaData;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.ResultRole;
import org.openjdk.jmh.results.ThroughputResult;

/**
 * What one fork measured, with its turns joined into the iterations that the user asked for.
 *
 * @param score over all of the fork's measured time, in JMH's unit
 */
record Timing(ForkRecipe recipe, List<IterationResult> warmUps, BenchmarkResult measured, double score, boolean cold) {

    /** Each iteration is given as its turns. */
    static Timing of(ForkRecipe recipe, List<List<Turn>> warmUps, List<List<Turn>> iterations, boolean cold) {
        BenchmarkParams params =
                recipe.asShown(iterations.get(0).get(0).result().getBenchmarkParams(), 1, warmUps.size());
        List<Turn> all = iterations.stream().flatMap(List::stream).toList();
        BenchmarkResult measured = new BenchmarkResult(
                params, iterations.stream().map(turns -> join(turns, params)).toList());
        double score = join(all, params).getPrimaryResult().getScore();
        return new Timing(
                recipe, warmUps.stream().map(turns -> join(turns, params)).toList(), measured, score, cold);
    }

    /** From iterations that JMH ran whole. */
    static Timing of(ForkRecipe recipe, List<Turn> warmUps, BenchmarkResult byJmh, boolean cold) {
        BenchmarkResult measured =
                new BenchmarkResult(recipe.asShown(byJmh.getParams(), 1, warmUps.size()), byJmh.getIterationResults());
        byJmh.getBenchmarkResults().values().forEach(measured::addBenchmarkResult); // what external profilers found
        return new Timing(
                recipe,
                warmUps.stream().map(Turn::result).toList(),
                measured,
                measured.getPrimaryResult().getScore(),
                cold);
    }

    private static IterationResult join(List<Turn> turns, BenchmarkParams params) {
        List<IterationResult> parts = turns.stream().map(Turn::result).toList();
        long allOps =
                parts.stream().mapToLong(part -> part.getMetadata().getAllOps()).sum();
        long measuredOps = parts.stream()
                .mapToLong(part -> part.getMetadata().getMeasuredOps())
                .sum();
        IterationResult joined =
                new IterationResult(params, params.getMeasurement(), new IterationResultMetaData(allOps, measuredOps));
        BenchmarkResult byJmh = new BenchmarkResult(params, parts);
        joined.addResult(
                switch (params.getMode()) {
                    case AverageTime, Throughput -> overTotals(parts, params);
                    default -> byJmh.getPrimaryResult();
                });
        byJmh.getSecondaryResults().values().stream()
                .filter(figure -> !figure.getRole().isDerivative())
                .forEach(joined::addResult);
        return joined;
    }

    /**
     * Total time over total operations. JMH would take the mean of the turns' scores, which counts a slow turn with its few
     * operations as much as a fast one with its many.
     */
    private static Result<?> overTotals(List<IterationResult> turns, BenchmarkParams params) {
        String label = turns.get(0).getPrimaryResult().getLabel();
        Unit unit = Unit.parse(turns.get(0).getScoreUnit()).orElseThrow();
        double operations = 0;
        double nanos = 0;
        for (IterationResult turn : turns) {
            double count = (double) Math.max(turn.getMetadata().getMeasuredOps(), 1);
            operations += count;
            nanos += count * unit.toNanos(turn.getPrimaryResult().getScore());
        }
        return unit.throughput()
                ? new ThroughputResult(ResultRole.PRIMARY, label, operations, Math.round(nanos), params.getTimeUnit())
                : new AverageTimeResult(ResultRole.PRIMARY, label, operations, Math.round(nanos), params.getTimeUnit());
    }

    double nanos() {
        return Unit.parse(measured.getScoreUnit()).orElseThrow().toNanos(score);
    }
}
