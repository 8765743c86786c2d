package merge2048.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import merge2048.results.files.CsvResultWriter;
import merge2048.results.files.SavedRow;

/** Result files for tests. */
public final class Fixtures {
    public static final String HEADER =
            "\"Benchmark\",\"Mode\",\"Threads\",\"Samples\",\"Score\",\"Score Error (99.9%)\","
                    + "\"Unit\",\"Param: size\",\"Param: kernel\"\r\n";

    /** As JMH writes it. */
    public static final String STOCK = HEADER
            + "\"x.Game.step\",\"avgt\",1,25,1250.500000,12.250000,\"us/op\",20,fast\r\n"
            + "\"x.Game.step\",\"avgt\",1,25,2501.000000,30.500000,\"us/op\",20,slow\r\n";

    private Fixtures() {}

    public static String resource(String name) {
        try (InputStream in = Fixtures.class.getResourceAsStream("/" + name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static ResultFile read(String text) {
        return ResultReader.parse("f", text, Job.KERNEL);
    }

    public static Result row(String kernel, int size, double... forks) {
        return row(
                kernel,
                job(size),
                IntStream.range(0, forks.length)
                        .mapToObj(round -> new Fork(round, forks[round], List.of(forks[round])))
                        .toList());
    }

    public static Job job(int size) {
        return new Job("x.Game.step", Mode.AVERAGE_TIME, 1, Map.of("size", "" + size));
    }

    public static Result row(String kernel, Job job, List<Fork> forks) {
        double mean = forks.stream().mapToDouble(Fork::score).average().orElse(Double.NaN);
        Map<RunFact, String> facts = Map.of(RunFact.JDK, "17", RunFact.DATE, "today", RunFact.STATUS, "complete");
        return new Result(
                job,
                kernel,
                forks.size(),
                mean,
                Double.NaN,
                Unit.parse("us/op").orElseThrow(),
                forks,
                List.of(),
                facts);
    }

    /** Six forks within 1% of this time. */
    public static Result steady(String kernel, int size, double time) {
        return row(kernel, size, time, time * 1.01, time * 0.99, time, time * 1.005, time * 0.995);
    }

    public static Result with(Result row, RunFact fact, String value) {
        Map<RunFact, String> facts = new EnumMap<>(row.facts());
        facts.put(fact, value);
        return row.with(row.figures(), facts);
    }

    public static Result withBytes(Result row, double bytes) {
        return row.with(List.of(new Figure(Figure.BYTES, 6, bytes, 0, "B/op")), row.facts());
    }

    public static Result on(String runtime, Result row) {
        return row(row.contestant(), row.job().with(Job.RUNTIME, runtime), row.forks());
    }

    /** Rows as a file of today's format has them, without a ranking. */
    public static String csv(List<Result> rows, char separator) {
        return CsvResultWriter.write(
                rows.stream().map(row -> SavedRow.unranked(row, "")).toList(), separator);
    }

    /** One of our runs, in rounds. */
    public static ResultFile run(String name, Result... rows) {
        return new ResultFile(name, ResultFile.FORMAT, List.of(rows), List.of());
    }

    /** A run of stock JMH. */
    public static ResultFile stockRun(String name, Result... rows) {
        return new ResultFile(name, 0, List.of(rows), List.of());
    }
}
