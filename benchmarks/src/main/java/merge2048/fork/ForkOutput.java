package merge2048.fork;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import merge2048.process.Jvm;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.format.OutputFormat;

/**
 * Passes on what a fork's JVM prints, such as the lines of {@code -Xlog:gc}. JMH's own log of the fork is dropped: it would
 * list every turn as an iteration, mixed up with the other forks'. {@link JmhLog} writes a readable one.
 */
final class ForkOutput implements OutputFormat {
    private final Consumer<String> lines;

    /** A line in the making for each stream, since JMH reads standard output and standard error on two threads. */
    private final Map<Thread, ByteArrayOutputStream> unfinished = new ConcurrentHashMap<>();

    ForkOutput(Consumer<String> lines) {
        this.lines = lines;
    }

    @Override
    public void write(int b) {
        ByteArrayOutputStream line =
                unfinished.computeIfAbsent(Thread.currentThread(), thread -> new ByteArrayOutputStream());
        if (b != '\n') {
            line.write(b);
            return;
        }
        String text = line.toString(UTF_8).stripTrailing();
        line.reset();
        if (!Jvm.isStartUpNotice(text)) {
            lines.accept(text);
        }
    }

    @Override
    public void write(byte[] bytes) {
        for (byte b : bytes) {
            write(b);
        }
    }

    @Override
    public void iteration(BenchmarkParams benchmark, IterationParams params, int iteration) {}

    @Override
    public void iterationResult(
            BenchmarkParams benchmark, IterationParams params, int iteration, IterationResult data) {}

    @Override
    public void startBenchmark(BenchmarkParams benchmark) {}

    @Override
    public void endBenchmark(BenchmarkResult result) {}

    @Override
    public void startRun() {}

    @Override
    public void endRun(Collection<RunResult> result) {}

    @Override
    public void print(String text) {}

    @Override
    public void println(String text) {}

    @Override
    public void verbosePrintln(String text) {}

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
