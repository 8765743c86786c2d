package merge2048.timing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import merge2048.process.JavaRuntime;
import merge2048.process.Jvm;
import merge2048.process.MachineLock;
import merge2048.results.Conditions;
import merge2048.results.Job;
import merge2048.results.Privacy;
import merge2048.results.Result;
import merge2048.results.ResultReader;
import merge2048.results.Run;
import merge2048.results.Score;
import merge2048.results.files.ResultWriter;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatType;

/**
 * A run that JMH itself times. JMH is called once for each job and each set of JVM flags, and its JSON is then read as
 * {@code compare} would read it.
 *
 * @param log takes the lines of JMH's log
 */
public record HandOver(Plan plan, Path scratch, Consumer<String> log) {
    /** After each call of JMH, {@code soFar} gets the run, and JMH's own result for the key of each row. */
    public Run timeAll(String name, BiConsumer<Run, Map<String, RunResult>> soFar)
            throws IOException, InterruptedException {
        List<Result> results = new ArrayList<>();
        Map<String, RunResult> byJmh = new LinkedHashMap<>();
        for (Contest contest : plan.contests()) {
            String assignment = contest.assignment().saveAs(Files.createTempFile(scratch, "job", ""));
            Map<List<Object>, List<Contestant>> groups = new LinkedHashMap<>();
            for (Contestant one : contest.contestants()) {
                List<Object> jvm = List.of(one.runtime(), ForkFlags.of(contest, one, false), one.isWrong());
                groups.computeIfAbsent(jvm, key -> new ArrayList<>()).add(one);
            }
            for (List<Contestant> group : groups.values()) {
                List<RunResult> timed = group.get(0).isWrong() ? List.of() : time(contest, group, assignment);
                group.forEach(one -> results.addAll(rows(contest, one, timed, byJmh)));
                soFar.accept(plan.run(name, results, false), byJmh);
            }
        }
        return plan.run(name, results, true);
    }

    private List<RunResult> time(Contest contest, List<Contestant> group, String assignment)
            throws IOException, InterruptedException {
        JmhFlags jmh = plan.request().jmh();
        JavaRuntime runtime = group.get(0).runtime();
        Jvm forks =
                runtime.jvm().with(ForkFlags.of(contest, group.get(0), false)).with(assignment);
        Jvm host = jmh.forks() ? Jvm.current() : forks.with(MachineLock.IGNORE);
        Consumer<String> printed =
                line -> log.accept(Privacy.withoutValuesOf(runtime.facts().flags(), line));
        JmhCall call = new JmhCall(
                jmh.args(), contest.job(), group.stream().map(Contestant::name).toList(), forks);
        return call.runOn(host, scratch, printed).orElse(List.of());
    }

    /** A row for each of JMH's modes. JMH leaves out a benchmark that failed, so that gets a row of ours. */
    private List<Result> rows(Contest contest, Contestant one, List<RunResult> timed, Map<String, RunResult> byJmh) {
        Result planned = plan.emptyRow(contest, one);
        List<Result> results = new ArrayList<>();
        for (RunResult each : timed) {
            if (each.getParams().getParam(Job.KERNEL).equals(one.name())) {
                String json = ResultWriter.asJmhDoes(ResultFormatType.JSON, List.of(each));
                Result row = ResultReader.parse("JMH's results", json, Job.KERNEL)
                        .results()
                        .get(0);
                Job job = row.job().on(one.runtime().name());
                int scale = each.getParams().getOpsPerInvocation();
                job = scale == contest.operationsPerRepeat() ? job : job.with(Job.OPS_PER_INVOCATION, "" + scale);
                long samples = each.getPrimaryResult().getSampleCount();
                Score score =
                        new Score(samples, row.score().value(), row.score().error(), row.unit());
                results.add(new Result(job, row.contestant(), score, row.forks(), row.figures(), planned.conditions()));
                byJmh.put(Result.key(job, row.contestant()), each);
            }
        }
        Conditions lost = planned.conditions().with(List.of(), "JMH gave no result for it, and its log says why");
        return results.isEmpty() ? List.of(planned.with(List.of(), lost)) : results;
    }
}
