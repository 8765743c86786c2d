package merge2048.jmh;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import merge2048.process.Jvm;
import merge2048.process.Processes;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.format.OutputFormat;

/**
 * Takes the result of each of a fork's turns from JMH, and passes on what its JVM prints, such as the lines of
 * {@code -Xlog:gc}. JMH's own log of the fork is dropped: it would
 * list every turn as an iteration, mixed up with the other forks'. {@link JmhResults} writes a readable one.
 */
final class ForkOutput implements OutputFormat {
    private final Consumer<String> lines;

    /** A line in the making for each stream, since JMH reads standard output and standard error on two threads. */
    private final Map<Thread, ByteArrayOutputStream> unfinished = new ConcurrentHashMap<>();

    private final BlockingQueue<IterationResult> results = new LinkedBlockingQueue<>();
    private volatile boolean ranOutOfMemory;

    ForkOutput(Consumer<String> lines) {
        this.lines = lines;
    }

    /** Waits for the result of the turn that has just ended. It comes over JMH's own socket, and so may be a little late. */
    IterationResult nextResult() throws IOException, InterruptedException {
        IterationResult result = results.poll(1, TimeUnit.MINUTES);
        if (result == null) {
            throw new SocketTimeoutException("JMH has no result for the turn");
        }
        return result;
    }

    boolean ranOutOfMemory() {
        return ranOutOfMemory;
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
        if (text.startsWith("Terminating due to java.lang.OutOfMemoryError")) {
            ranOutOfMemory = true;
        }
        if (!Jvm.isStartUpNotice(text) && !Processes.isShuttingDown()) {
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
            BenchmarkParams benchmark, IterationParams params, int iteration, IterationResult data) {
        results.add(data);
    }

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
