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
 */
public final class HandOver {
    private final Plan plan;
    private final Path scratch;
    private final Consumer<String> log;
    private final List<Result> results = new ArrayList<>();
    private final Map<String, RunResult> byJmh = new LinkedHashMap<>();

    /** {@code log} takes the lines of JMH's log. */
    public HandOver(Plan plan, Path scratch, Consumer<String> log) {
        this.plan = plan;
        this.scratch = scratch;
        this.log = log;
    }

    /** After each call of JMH, {@code soFar} gets the run, and JMH's own result for the key of each row. */
    public Run timeAll(String name, BiConsumer<Run, Map<String, RunResult>> soFar)
            throws IOException, InterruptedException {
        for (Contest contest : plan.contests()) {
            String assignment = contest.assignment().saveAs(Files.createTempFile(scratch, "job", ""));
            Map<List<Object>, List<Contestant>> groups = new LinkedHashMap<>();
            for (Contestant one : contest.contestants()) {
                List<Object> jvm = List.of(one.runtime(), ForkFlags.of(contest, one, false), one.isWrong());
                groups.computeIfAbsent(jvm, key -> new ArrayList<>()).add(one);
            }
            for (List<Contestant> group : groups.values()) {
                List<RunResult> timed = group.get(0).isWrong() ? List.of() : time(contest, group, assignment);
                group.forEach(contestant -> addRows(contest, contestant, timed));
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
    private void addRows(Contest contest, Contestant contestant, List<RunResult> timed) {
        Result planned = plan.emptyRow(contest, contestant);
        int rowsBefore = results.size();
        for (RunResult each : timed) {
            if (each.getParams().getParam(Job.KERNEL).equals(contestant.name())) {
                String json = ResultWriter.asJmhDoes(ResultFormatType.JSON, List.of(each));
                Result row = ResultReader.parse("JMH's results", json, Job.KERNEL)
                        .results()
                        .get(0);
                Job job = row.job().on(contestant.runtime().name());
                int scale = each.getParams().getOpsPerInvocation();
                job = scale == contest.operationsPerRepeat() ? job : job.with(Job.OPS_PER_INVOCATION, "" + scale);
                long samples = each.getPrimaryResult().getSampleCount();
                Score score =
                        new Score(samples, row.score().value(), row.score().error(), row.unit());
                results.add(new Result(job, row.contestant(), score, row.forks(), row.figures(), planned.conditions()));
                byJmh.put(Result.key(job, row.contestant()), each);
            }
        }
        if (results.size() == rowsBefore) {
            String reason = "JMH gave no result for it, and its log says why";
            results.add(planned.with(List.of(), planned.conditions().with(List.of(), reason)));
        }
    }
}
