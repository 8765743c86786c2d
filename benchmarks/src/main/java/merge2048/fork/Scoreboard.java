package merge2048.fork;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import merge2048.plan.Contestant;
import merge2048.plan.Plan;
import merge2048.plan.Task;
import merge2048.process.JavaRuntime;
import merge2048.process.Machine;
import merge2048.results.CsvResultWriter;
import merge2048.results.Figure;
import merge2048.results.Fork;
import merge2048.results.Job;
import merge2048.results.JsonResultWriter;
import merge2048.results.Mode;
import merge2048.results.Result;
import merge2048.results.RunFact;
import merge2048.results.Unit;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.options.TimeValue;

/** The forks finished so far, merged as if JMH had run each contestant's in one go. */
public final class Scoreboard {
    private record Key(Job job, Contestant contestant) {}

    private static final class Row {
        final Task task;
        final Contestant contestant;
        final List<Timing> timings = new ArrayList<>();
        final List<Fork> forks = new ArrayList<>();
        String failure = "";
        boolean withdrawn;

        Row(Task task, Contestant contestant) {
            this.task = task;
            this.contestant = contestant;
        }

        RunResult run() {
            Timing first = timings.get(0);
            BenchmarkParams params = first.recipe()
                    .asShown(
                            first.measured().getParams(),
                            timings.size(),
                            first.warmUps().size());
            return new RunResult(params, timings.stream().map(Timing::measured).toList());
        }
    }

    private final Map<Key, Row> rows = new LinkedHashMap<>();
    private final Map<JavaRuntime, Map<RunFact, String>> facts;
    private boolean complete;

    /** {@code facts} are those that hold for every kernel on a runtime. */
    public Scoreboard(Plan plan, Map<JavaRuntime, Map<RunFact, String>> facts) {
        this.facts = facts;
        plan.fields()
                .forEach(field -> field.contestants()
                        .forEach(contestant ->
                                rows.put(new Key(field.task().job(), contestant), new Row(field.task(), contestant))));
    }

    private Row row(Task task, Contestant contestant) {
        return Objects.requireNonNull(rows.get(new Key(task.job(), contestant)));
    }

    boolean isIn(Task task, Contestant contestant) {
        return !row(task, contestant).withdrawn && row(task, contestant).failure.isEmpty();
    }

    boolean hasScore(Task task, Contestant contestant) {
        return !row(task, contestant).forks.isEmpty();
    }

    void add(Timing timing, double heatFactor) {
        Row row = row(timing.recipe().task(), timing.recipe().contestant());
        List<Double> iterations = timing.measured().getIterationResults().stream()
                .map(iteration -> asSaved(iteration.getPrimaryResult().getScore()))
                .toList();
        row.timings.add(timing);
        row.forks.add(new Fork(asSaved(timing.score()), iterations, asSaved(heatFactor), timing.cold()));
    }

    /** Rounded as a file has it, so that the run and {@code compare} say the same to the last digit. */
    private static double asSaved(double value) {
        return Double.parseDouble(CsvResultWriter.decimal(value));
    }

    void withdraw(Task task, Contestant contestant) {
        row(task, contestant).withdrawn = true;
    }

    void fail(Task task, Contestant contestant, String reason) {
        row(task, contestant).failure =
                Machine.shareable(reason.lines().findFirst().orElse("it failed"));
    }

    void complete() {
        complete = true;
    }

    public int finishedForks() {
        return rows.values().stream().mapToInt(row -> row.forks.size()).sum();
    }

    /** A row for each contestant that has a score or has failed. */
    public List<Result> results() {
        return shown().map(this::result).toList();
    }

    private Stream<Row> shown() {
        return rows.values().stream().filter(row -> !row.forks.isEmpty() || !row.failure.isEmpty());
    }

    List<RunResult> runs() {
        return rows.values().stream()
                .filter(row -> !row.forks.isEmpty())
                .map(Row::run)
                .toList();
    }

    private Result result(Row row) {
        Map<RunFact, String> all = new EnumMap<>(Objects.requireNonNull(facts.get(row.contestant.runtime())));
        all.put(RunFact.KERNEL_HASH, row.contestant.kernel().hash());
        all.put(RunFact.FAILURE, row.failure);
        all.put(RunFact.STATUS, complete ? "complete" : "partial");
        Job job = row.task.jobOf(row.contestant);
        String time = TimeValue.tuToString(row.task.benchmark().timeUnit());
        Unit unit = Unit.parse(job.mode() == Mode.THROUGHPUT ? "ops/" + time : time + "/op")
                .orElseThrow();
        String name = row.contestant.kernel().name();
        if (row.forks.isEmpty()) {
            return new Result(job, name, 0, Double.NaN, Double.NaN, unit, List.of(), List.of(), all);
        }
        RunResult run = row.run();
        List<Figure> figures = new ArrayList<>();
        run.getSecondaryResults()
                .forEach((label, figure) -> figures.add(new Figure(
                        label,
                        figure.getSampleCount(),
                        figure.getScore(),
                        figure.getScoreError(),
                        figure.getScoreUnit())));
        var primary = run.getPrimaryResult();
        return new Result(
                job,
                name,
                primary.getSampleCount(),
                primary.getScore(),
                primary.getScoreError(),
                unit,
                List.copyOf(row.forks),
                figures,
                all);
    }

    /** The content of a result file. */
    public String render(ResultFormatType format) {
        return switch (format) {
            case CSV -> CsvResultWriter.write(results(), ',');
            case SCSV -> CsvResultWriter.write(results(), ';');
            case JSON -> json();
            default -> byJmh(format, runs());
        };
    }

    private String json() {
        Map<Result, Row> rowOf = new LinkedHashMap<>();
        shown().forEach(row -> rowOf.put(result(row), row));
        return JsonResultWriter.write(
                List.copyOf(rowOf.keySet()),
                result -> byJmh(
                        ResultFormatType.JSON,
                        List.of(Objects.requireNonNull(rowOf.get(result)).run())));
    }

    /** What profilers such as {@code stack} have to say beyond a number, then JMH's own table with their numbers. */
    public String profiles() {
        StringBuilder text = new StringBuilder();
        for (RunResult run : runs()) {
            run.getSecondaryResults().values().stream()
                    .filter(profile -> Double.isNaN(profile.getScore()))
                    .forEach(profile -> text.append(run.getParams().id())
                            .append('\n')
                            .append(profile.extendedInfo())
                            .append('\n'));
        }
        return text + render(ResultFormatType.TEXT);
    }

    private static String byJmh(ResultFormatType format, List<RunResult> runs) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        ResultFormatFactory.getInstance(format, new PrintStream(text, true, UTF_8))
                .writeOut(runs);
        return text.toString(UTF_8);
    }
}
