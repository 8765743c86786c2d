package merge2048.timing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import merge2048.board.BadInputException;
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
import merge2048.results.Unit;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.profile.ProfilerFactory;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.options.ProfilerConfig;

/**
 * A run that JMH itself times. JMH is called once for each job and each set of JVM flags, and its JSON is then read as
 * {@code compare} would read it.
 */
public final class HandOver {
    private final Plan plan;
    private final Path scratch;
    private final Consumer<String> log;
    private final List<RunResult> byJmh = new ArrayList<>();
    private final List<Result> results = new ArrayList<>();
    private final Map<String, JsonObject> jsonEntries = new HashMap<>();

    /** {@code log} takes the lines of JMH's log. */
    public HandOver(Plan plan, Path scratch, Consumer<String> log) {
        this.plan = plan;
        this.scratch = scratch;
        this.log = log;
    }

    /** JMH would refuse an unknown profiler too, but only after the check, and with a stack trace. */
    public static void checkProfilers(JmhFlags jmh) {
        for (ProfilerConfig profiler : jmh.parsed().getProfilers()) {
            try {
                ProfilerFactory.getProfilerOrException(profiler);
            } catch (ProfilerException e) {
                String reason = e.getCause() instanceof ClassNotFoundException ? "unknown profiler" : e.getMessage();
                throw new BadInputException(
                        "-prof " + profiler.getKlass() + ": " + reason + " (-lprof lists those that work)");
            }
        }
    }

    /** {@code afterEachCall} may save what there is so far. */
    public void timeAll(Runnable afterEachCall) throws IOException, InterruptedException {
        for (Contest contest : plan.contests()) {
            String assignment = contest.assignment().saveAs(Files.createTempFile(scratch, "job", ""));
            Map<List<Object>, List<Contestant>> groups = new LinkedHashMap<>();
            for (Contestant one : contest.contestants()) {
                if (one.fit().failure().isEmpty()) {
                    groups.computeIfAbsent(
                                    List.of(one.runtime(), ForkFlags.of(contest, one, false)), key -> new ArrayList<>())
                            .add(one);
                }
            }
            int firstRow = results.size();
            for (List<Contestant> group : groups.values()) {
                time(contest, group, assignment);
                afterEachCall.run();
            }
            addFailures(contest, List.copyOf(results.subList(firstRow, results.size())));
        }
    }

    private void time(Contest contest, List<Contestant> group, String assignment)
            throws IOException, InterruptedException {
        JmhFlags jmh = plan.request().jmh();
        JavaRuntime runtime = group.get(0).runtime();
        Jvm forks =
                runtime.jvm().with(ForkFlags.of(contest, group.get(0), false)).with(List.of(assignment));
        Jvm host = jmh.forks() ? Jvm.current() : forks.with(List.of(MachineLock.IGNORE));
        List<String> names = group.stream().map(Contestant::name).toList();
        JmhCall call = new JmhCall(
                jmh.args(),
                contest.job().benchmark(),
                new HashMap<>(contest.job().params()),
                names,
                forks);
        List<RunResult> timed = call.runOn(
                        host,
                        scratch,
                        line -> log.accept(
                                Privacy.withoutValuesOf(runtime.facts().flags(), line)))
                .orElse(List.of());
        byJmh.addAll(timed);
        for (RunResult each : timed) {
            String json = format(ResultFormatType.JSON, List.of(each));
            Result row = ResultReader.parse("JMH's results", json, Job.KERNEL)
                    .results()
                    .get(0);
            Result planned = plan.emptyRow(contest, group.get(names.indexOf(row.contestant())));
            Job job = runtime.name().isEmpty() ? row.job() : row.job().with(Job.RUNTIME, runtime.name());
            int scale = jmh.parsed().getOperationsPerInvocation().orElse(contest.operationsPerRepeat());
            job = scale == contest.operationsPerRepeat()
                    ? job
                    : job.with(Job.OPS_PER_INVOCATION, String.valueOf(scale));
            Score score = new Score(
                    each.getPrimaryResult().getSampleCount(),
                    row.score().value(),
                    row.score().error(),
                    row.unit());
            results.add(new Result(job, row.contestant(), score, row.forks(), row.figures(), planned.conditions()));
            jsonEntries.put(
                    Result.key(job, row.contestant()),
                    JsonParser.parseString(json).getAsJsonArray().get(0).getAsJsonObject());
        }
    }

    /** JMH leaves out the row of a benchmark that failed. Here it gets one in each table that its rivals have. */
    private void addFailures(Contest contest, List<Result> timed) {
        for (Contestant contestant : contest.contestants()) {
            Result planned = plan.emptyRow(contest, contestant);
            Conditions failed = planned.failed()
                    ? planned.conditions()
                    : planned.conditions().failing("JMH gave no result for it, and its log says why");
            Map<Job, Unit> tables = new LinkedHashMap<>();
            timed.stream()
                    .filter(row -> row.job()
                            .param(Job.RUNTIME)
                            .equals(contestant.runtime().name()))
                    .forEach(row -> tables.put(row.job(), row.unit()));
            (tables.isEmpty() ? Map.of(planned.job(), planned.unit()) : tables).forEach((job, unit) -> {
                if (!jsonEntries.containsKey(Result.key(job, contestant.name()))) {
                    results.add(new Result(
                            job, contestant.name(), Score.of(List.of(), unit), List.of(), List.of(), failed));
                }
            });
        }
    }

    public Run run(String name, boolean ended) {
        boolean complete = ended && results.stream().noneMatch(Result::failed);
        return new Run(name, new Run.History(plan.start().date(), false, false, 0, complete), List.copyOf(results));
    }

    /** JMH's own entries, by the key of each row. */
    public Map<String, JsonObject> jsonEntries() {
        return jsonEntries;
    }

    /** JMH's own table of all rows. */
    public String table(ResultFormatType format) {
        return format(format, byJmh);
    }

    private static String format(ResultFormatType format, List<RunResult> runs) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        ResultFormatFactory.getInstance(format, new PrintStream(text, true, UTF_8))
                .writeOut(runs);
        return text.toString(UTF_8);
    }
}
