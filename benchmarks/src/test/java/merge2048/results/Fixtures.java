package merge2048.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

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

    public static Result row(String kernel, int size, double... forks) {
        return new Result(
                "x.Game.step",
                "avgt",
                1,
                new TreeMap<>(Map.of("kernel", kernel, "size", "" + size)),
                forks.length,
                Arrays.stream(forks).average().orElseThrow(),
                Double.NaN,
                "us/op",
                Arrays.stream(forks)
                        .mapToObj(score -> new Fork(score, List.of(score)))
                        .toList());
    }

    /** Six forks within 1% of this time. */
    public static Result steady(String kernel, int size, double time) {
        return row(kernel, size, time, time * 1.01, time * 0.99, time, time * 1.005, time * 0.995);
    }

    public static ResultFile run(String name, String jdk, Result... rows) {
        Map<Fact, String> facts = Map.of(Fact.JDK, jdk, Fact.STATUS, "complete");
        return new ResultFile(name, new ArrayList<>(List.of(rows)), facts, true, List.of());
    }
}
