package merge2048.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import merge2048.results.format.ResultReader;
import merge2048.results.format.ResultWriter;
import merge2048.results.stats.Analysis;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.format.ResultFormatType;

/** Result files for tests. */
public final class Fixtures {
    public static final String HEADER =
            "\"Benchmark\",\"Mode\",\"Threads\",\"Samples\",\"Score\",\"Score Error (99.9%)\","
                    + "\"Unit\",\"Param: size\",\"Param: kernel\"\r\n";

    /** As JMH writes it. */
    public static final String STOCK = HEADER
            + "\"x.Game.step\",\"avgt\",1,25,1250.500000,12.250000,\"us/op\",20,fast\r\n"
            + "\"x.Game.step\",\"avgt\",1,25,2501.000000,30.500000,\"us/op\",20,slow\r\n";

    public static final Run.History IN_ROUNDS = new Run.History("today", true, false, 0, true);

    private Fixtures() {}

    public static String resource(String name) {
        try (InputStream in = Fixtures.class.getResourceAsStream("/" + name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Run read(String text) {
        return ResultReader.parse("f", text, Job.KERNEL).run();
    }

    public static Result row(String kernel, int size, double... forks) {
        return row(
                kernel,
                job(size),
                IntStream.range(0, forks.length)
                        .mapToObj(round -> Fork.of(round, forks[round], List.of(forks[round])))
                        .toList());
    }

    public static Job job(int size) {
        return new Job("x.Game.step", Mode.AverageTime, 1, Map.of("size", "" + size));
    }

    public static Result row(String kernel, Job job, List<Fork> forks) {
        double mean = forks.stream().mapToDouble(Fork::score).average().orElse(Double.NaN);
        Score score = new Score(forks.size(), mean, Double.NaN, Unit.of(TimeUnit.MICROSECONDS));
        return new Result(job, kernel, score, forks, List.of(), Conditions.of(Map.of(Fact.JDK, "17"), null));
    }

    /** Six forks that had not warmed up. */
    public static Result cold(String kernel, double time) {
        return row(
                kernel,
                job(4),
                IntStream.range(0, 6)
                        .mapToObj(round ->
                                new Fork(round, time, List.of(time), new Fork.WarmUp(Double.NaN, true), Double.NaN))
                        .toList());
    }

    /** Six forks within 1% of this time. */
    public static Result steady(String kernel, int size, double time) {
        return row(kernel, size, time, time * 1.01, time * 0.99, time, time * 1.005, time * 0.995);
    }

    public static Result with(Result row, Fact fact, String value) {
        Map<Fact, String> facts = new EnumMap<>(row.conditions().facts());
        facts.put(fact, value);
        return row.with(
                row.labelledScores(),
                new Conditions(
                        facts,
                        row.conditions().pace(),
                        row.conditions().disturbances(),
                        row.conditions().failure()));
    }

    public static Result failed(Result row, String reason) {
        return row.with(row.labelledScores(), row.conditions().failedFor(reason));
    }

    public static Result disturbed(Result row, Disturbance sign) {
        return row.with(row.labelledScores(), row.conditions().disturbedBy(List.of(sign)));
    }

    public static Result withBytes(Result row, double bytes) {
        return row.with(List.of(new LabelledScore(LabelledScore.BYTES, 6, bytes, 0, "B/op")), row.conditions());
    }

    public static Result on(String runtime, Result row) {
        return row(row.contestant(), row.job().with(Job.RUNTIME, runtime), row.forks());
    }

    /** A run as a file of today's format has it. */
    public static String saved(Run run, ResultFormatType format) {
        return ResultWriter.write(format, Analysis.of(List.of(run), null), Map.of());
    }

    /** The rows of a CSV report without quotes, by their headings. */
    public static List<Map<String, String>> csvRows(String report) {
        List<String[]> lines = report.lines().map(line -> line.split(",", -1)).toList();
        String[] header = lines.get(0);
        return lines.stream()
                .skip(1)
                .map(cells -> IntStream.range(0, header.length)
                        .boxed()
                        .collect(Collectors.toMap(i -> header[i], i -> cells[i])))
                .toList();
    }

    /** One of our runs, in rounds. */
    public static Run run(String name, Result... rows) {
        return new Run(name, IN_ROUNDS, List.of(rows));
    }

    /** A run of stock JMH. */
    public static Run stockRun(String name, Result... rows) {
        return new Run(name, Run.History.UNKNOWN, List.of(rows));
    }
}
