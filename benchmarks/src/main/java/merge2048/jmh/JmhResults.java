package merge2048.jmh;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import merge2048.plan.RunSettings;
import merge2048.results.CsvResultWriter;
import merge2048.results.Figure;
import merge2048.results.JsonResultWriter;
import merge2048.results.Mode;
import merge2048.results.Result;
import merge2048.results.SavedRow;
import merge2048.run.Measurement;
import merge2048.run.RoundResult;
import merge2048.run.Turn;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.AverageTimeResult;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.IterationResultMetaData;
import org.openjdk.jmh.results.ResultRole;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.ThroughputResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Utils;

/** Turns measurements back into JMH's result objects, for its log, its file formats and its profilers' figures. */
public final class JmhResults {
    private final JmhOptions options;
    private final RunSettings settings;
    private final OutputFormat log;

    /** Each row's forks, merged as if JMH had run them in one go. */
    private final Map<String, RunResult> runs = new LinkedHashMap<>();

    public JmhResults(JmhOptions options, RunSettings settings, PrintStream log) {
        this.options = options;
        this.settings = settings;
        this.log = OutputFormatFactory.createFormatInstance(
                log, options.parsed().verbosity().orElse(VerboseMode.NORMAL));
    }

    /** Keeps a round's results, and logs each of its forks as JMH would. */
    public void add(RoundResult round) {
        round.measurements().forEach(this::add);
        round.failures()
                .forEach((contestant, failure) ->
                        log.println("# " + contestant + " failed:\n" + Utils.throwableToString(failure)));
        log.flush();
    }

    private void add(Measurement measurement) {
        List<Turn> lastIteration =
                measurement.iterations().get(measurement.iterations().size() - 1);
        Object details = lastIteration.get(0).details();
        BenchmarkParams real = details instanceof BenchmarkResult whole
                ? whole.getParams()
                : ((IterationResult) details).getBenchmarkParams();
        RunResult before = runs.get(measurement.fork().rowKey());
        List<BenchmarkResult> forks = new ArrayList<>(before == null ? List.of() : before.getBenchmarkResults());
        BenchmarkParams params = new ForkOptions(options, settings, measurement.fork())
                .asShown(real, forks.size() + 1, measurement.warmUps().size());
        BenchmarkResult fork;
        if (details instanceof BenchmarkResult whole) {
            fork = new BenchmarkResult(params, whole.getIterationResults());
            whole.getBenchmarkResults().values().forEach(fork::addBenchmarkResult);
        } else {
            fork = new BenchmarkResult(params, join(measurement.iterations(), params));
        }
        forks.add(fork);
        runs.put(measurement.fork().rowKey(), new RunResult(params, forks));

        log.startBenchmark(params);
        log.println("\n# Round: " + (measurement.fork().round() + 1));
        log(params, params.getWarmup(), join(measurement.warmUps(), params));
        log(params, params.getMeasurement(), fork.getIterationResults());
        log.endBenchmark(fork);
    }

    private void log(BenchmarkParams params, IterationParams kind, Collection<IterationResult> iterations) {
        int number = 0;
        for (IterationResult iteration : iterations) {
            log.iteration(params, kind, ++number);
            log.iterationResult(params, kind, number, iteration);
        }
    }

    /** To JMH each turn was an iteration. This joins them into the iterations that the user asked for. */
    private static List<IterationResult> join(List<List<Turn>> iterations, BenchmarkParams params) {
        List<IterationResult> all = new ArrayList<>();
        for (List<Turn> turns : iterations) {
            BenchmarkResult parts = new BenchmarkResult(
                    params,
                    turns.stream().map(turn -> (IterationResult) turn.details()).toList());
            long operations = Turn.operations(turns);
            long nanos = Math.round((double) operations * Turn.nanosPerOperation(turns));
            var byJmh = parts.getPrimaryResult();
            IterationResult joined = new IterationResult(
                    params, params.getMeasurement(), new IterationResultMetaData(operations, operations));
            joined.addResult(
                    switch (params.getMode()) {
                        case AverageTime ->
                            new AverageTimeResult(
                                    ResultRole.PRIMARY,
                                    byJmh.getLabel(),
                                    (double) operations,
                                    nanos,
                                    params.getTimeUnit());
                        case Throughput ->
                            new ThroughputResult(
                                    ResultRole.PRIMARY,
                                    byJmh.getLabel(),
                                    (double) operations,
                                    nanos,
                                    params.getTimeUnit());
                        default -> byJmh;
                    });
            parts.getSecondaryResults().values().stream()
                    .filter(figure -> !figure.getRole().isDerivative())
                    .forEach(joined::addResult);
            all.add(joined);
        }
        return all;
    }

    /** A row with what only JMH knows: its profilers' figures and, in sample mode, the statistics of single calls. */
    public Result complete(Result row) {
        RunResult run = runs.get(row.key());
        if (run == null) {
            return row;
        }
        List<Figure> figures = new ArrayList<>();
        run.getSecondaryResults()
                .forEach((label, figure) -> figures.add(new Figure(
                        label,
                        figure.getSampleCount(),
                        figure.getScore(),
                        figure.getScoreError(),
                        figure.getScoreUnit())));
        var primary = run.getPrimaryResult();
        return row.job().mode() == Mode.SAMPLE_TIME
                ? row.with(figures, row.facts())
                        .withScore(primary.getSampleCount(), row.score(), primary.getScoreError())
                : row.with(figures, row.facts());
    }

    /** The content of a result file. */
    public String render(ResultFormatType format, List<SavedRow> rows) {
        return switch (format) {
            case CSV -> CsvResultWriter.write(rows, ',');
            case SCSV -> CsvResultWriter.write(rows, ';');
            case JSON ->
                JsonResultWriter.write(
                        rows, key -> Optional.ofNullable(runs.get(key)).map(run -> byJmh(format, List.of(run))));
            default -> byJmh(format, runs.values());
        };
    }

    /** What profilers such as {@code stack} have to say beyond a number, then JMH's table; empty without profilers. */
    public String profiles() {
        if (options.parsed().getProfilers().isEmpty()) {
            return "";
        }
        StringBuilder text = new StringBuilder();
        for (RunResult run : runs.values()) {
            run.getSecondaryResults().values().stream()
                    .filter(profile -> Double.isNaN(profile.getScore()))
                    .forEach(profile -> text.append(run.getParams().id() + "\n" + profile.extendedInfo() + "\n"));
        }
        return text + byJmh(ResultFormatType.TEXT, runs.values()) + "\n";
    }

    public void endLog() {
        log.endRun(runs.values());
        log.flush();
    }

    private static String byJmh(ResultFormatType format, Collection<RunResult> runs) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        ResultFormatFactory.getInstance(format, new PrintStream(text, true, UTF_8))
                .writeOut(runs);
        return text.toString(UTF_8);
    }
}
