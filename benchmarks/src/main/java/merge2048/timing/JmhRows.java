package merge2048.timing;

import java.util.ArrayList;
import java.util.List;
import merge2048.results.Figure;
import merge2048.results.Fork;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Score;
import merge2048.results.Unit;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;

/** Turns what JMH's runner returns into our rows. */
final class JmhRows {
    private JmhRows() {}

    /**
     * Fills a planned row with JMH's result for one mode.
     *
     * @param usualOperations those of one call of the benchmark, unless {@code -opi} says otherwise
     */
    static Result of(RunResult timed, Result planned, int usualOperations) {
        var primary = timed.getPrimaryResult();
        Unit unit = Unit.named(primary.getScoreUnit()).orElseThrow();
        Score score = new Score(primary.getSampleCount(), primary.getScore(), primary.getScoreError(), unit);
        Job job = job(timed.getParams(), planned.job(), usualOperations);
        return new Result(job, planned.contestant(), score, forks(timed), figures(timed), planned.conditions());
    }

    /** The user's flags may have changed the mode and the threads, and the scale of a score. */
    private static Job job(BenchmarkParams params, Job planned, int usualOperations) {
        Job job = new Job(planned.benchmark(), params.getMode(), params.getThreads(), planned.params());
        if (params.getMeasurement().getBatchSize() != 1) {
            job = job.with(
                    Job.BATCH_SIZE, String.valueOf(params.getMeasurement().getBatchSize()));
        }
        if (params.getOpsPerInvocation() != usualOperations) {
            job = job.with(Job.OPS_PER_INVOCATION, String.valueOf(params.getOpsPerInvocation()));
        }
        return job;
    }

    private static List<Fork> forks(RunResult timed) {
        List<Fork> forks = new ArrayList<>();
        for (BenchmarkResult fork : timed.getBenchmarkResults()) {
            List<Double> iterations = fork.getIterationResults().stream()
                    .map(iteration -> iteration.getPrimaryResult().getScore())
                    .toList();
            forks.add(Fork.of(forks.size(), fork.getPrimaryResult().getScore(), iterations));
        }
        return forks;
    }

    private static List<Figure> figures(RunResult timed) {
        List<Figure> figures = new ArrayList<>();
        timed.getSecondaryResults()
                .forEach((label, figure) -> figures.add(new Figure(
                        label,
                        figure.getSampleCount(),
                        figure.getScore(),
                        figure.getScoreError(),
                        figure.getScoreUnit())));
        return figures;
    }
}
