package merge2048.timing;

import java.util.ArrayList;
import java.util.List;
import merge2048.results.Conditions;
import merge2048.results.Fork;
import merge2048.results.Job;
import merge2048.results.LabelledScore;
import merge2048.results.Result;
import merge2048.results.Score;
import merge2048.results.Unit;
import merge2048.results.stats.JmhScore;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;

/**
 * Makes the rows of one contestant in a hand-over. The user's flags may change the planned job's mode and threads, and
 * the scale of a score.
 *
 * @param usualOperations those of one call of the benchmark, unless {@code -opi} says otherwise
 */
record JmhRows(Result planned, JmhFlags jmh, int usualOperations) {
    /** From JMH's result for one mode. */
    Result timed(RunResult timed) {
        var primary = timed.getPrimaryResult();
        Unit unit = Unit.named(primary.getScoreUnit()).orElseThrow();
        Score score = new Score(primary.getSampleCount(), primary.getScore(), primary.getScoreError(), unit);
        BenchmarkParams params = timed.getParams();
        Job job = new Job(
                params.getBenchmark(),
                params.getMode(),
                params.getThreads(),
                planned.job().params());
        return new Result(
                scaled(job), planned.contestant(), score, forks(timed), labelledScores(timed), planned.conditions());
    }

    /** JMH has no result for a contestant that fails. It gets a row in each table that its rivals stand in. */
    List<Result> failed(Conditions conditions) {
        List<Result> rows = new ArrayList<>();
        for (Job job : jmh.inEachMode(planned.job())) {
            Unit unit = job.mode() == Mode.Throughput ? rate(planned.unit()) : planned.unit();
            Score none = JmhScore.of(List.of(), unit);
            rows.add(new Result(scaled(job), planned.contestant(), none, List.of(), List.of(), conditions));
        }
        return rows;
    }

    /** For {@code us/op}, that is {@code ops/us}. */
    private static Unit rate(Unit time) {
        return Unit.named("ops/" + time.name().replace("/op", "")).orElseThrow();
    }

    private Job scaled(Job job) {
        Job batched = jmh.batchSize() == 1 ? job : job.with(Job.BATCH_SIZE, String.valueOf(jmh.batchSize()));
        int operations = jmh.operationsPerCall().orElse(usualOperations);
        return operations == usualOperations
                ? batched
                : batched.with(Job.OPS_PER_INVOCATION, String.valueOf(operations));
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

    private static List<LabelledScore> labelledScores(RunResult timed) {
        List<LabelledScore> labelledScores = new ArrayList<>();
        timed.getSecondaryResults()
                .forEach((label, labelled) -> labelledScores.add(new LabelledScore(
                        label,
                        labelled.getSampleCount(),
                        labelled.getScore(),
                        labelled.getScoreError(),
                        labelled.getScoreUnit())));
        return labelledScores;
    }
}
