package merge2048.timing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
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
                List<Object> jvm = List.of(one.runtime(), ForkFlags.of(contest, one, false), one.isWrong());
                groups.computeIfAbsent(jvm, key -> new ArrayList<>()).add(one);
            }
            for (List<Contestant> group : groups.values()) {
                List<RunResult> timed = group.get(0).isWrong() ? List.of() : time(contest, group, assignment);
                byJmh.addAll(timed);
                group.forEach(contestant -> addRows(contest, contestant, timed));
                afterEachCall.run();
            }
        }
    }

    private List<RunResult> time(Contest contest, List<Contestant> group, String assignment)
            throws IOException, InterruptedException {
        JmhFlags jmh = plan.request().jmh();
        JavaRuntime runtime = group.get(0).runtime();
        Jvm forks =
                runtime.jvm().with(ForkFlags.of(contest, group.get(0), false)).with(assignment);
        Jvm host = jmh.forks() ? Jvm.current() : forks.with(MachineLock.IGNORE);
        Job job = contest.job();
        List<String> names = group.stream().map(Contestant::name).toList();
        List<String> flags = runtime.facts().flags();
        return new JmhCall(jmh.args(), job.benchmark(), new HashMap<>(job.params()), names, forks)
                .runOn(host, scratch, line -> log.accept(Privacy.withoutValuesOf(flags, line)))
                .orElse(List.of());
    }

    /** A row for each of JMH's modes. JMH leaves out a benchmark that failed, so that gets a row of ours. */
    private void addRows(Contest contest, Contestant contestant, List<RunResult> timed) {
        Result planned = plan.emptyRow(contest, contestant);
        int rowsBefore = results.size();
        for (RunResult each : timed) {
            String json = format(ResultFormatType.JSON, List.of(each));
            Result row = ResultReader.parse("JMH's results", json, Job.KERNEL)
                    .results()
                    .get(0);
            if (row.contestant().equals(contestant.name())) {
                String runtime = contestant.runtime().name();
                Job job = runtime.isEmpty() ? row.job() : row.job().with(Job.RUNTIME, runtime);
                int scale = each.getParams().getOpsPerInvocation();
                job = scale == contest.operationsPerRepeat() ? job : job.with(Job.OPS_PER_INVOCATION, "" + scale);
                long samples = each.getPrimaryResult().getSampleCount();
                Score score =
                        new Score(samples, row.score().value(), row.score().error(), row.unit());
                results.add(new Result(job, row.contestant(), score, row.forks(), row.figures(), planned.conditions()));
                JsonElement entry =
                        JsonParser.parseString(json).getAsJsonArray().get(0);
                jsonEntries.put(Result.key(job, row.contestant()), entry.getAsJsonObject());
            }
        }
        if (results.size() == rowsBefore) {
            Conditions lost = planned.conditions().failing("JMH gave no result for it, and its log says why");
            results.add(planned.failed() ? planned : planned.with(List.of(), lost));
        }
    }

    public Run run(String name, boolean ended) {
        return plan.run(name, List.copyOf(results), 0, ended);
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
