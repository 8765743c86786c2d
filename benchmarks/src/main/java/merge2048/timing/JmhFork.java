package merge2048.timing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import merge2048.errors.Failure;
import merge2048.harness.Order;
import merge2048.harness.Turn;
import merge2048.harness.TurnProfiler;
import merge2048.process.Jvm;
import merge2048.process.Processes;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * A fork that JMH starts and times, on a thread of ours. The fork's {@link TurnProfiler} calls back on a socket, and waits
 * there for each turn.
 */
final class JmhFork implements Host.ForkJvm {
    private static final Duration START_TIMEOUT = Duration.ofSeconds(60);

    /** What the set-up or the check of a fork may add to a turn. */
    static final Duration SET_UP_TIMEOUT = Duration.ofSeconds(5);

    private static final int EXIT_SECONDS = 10;

    private final Runner runner;
    private final Duration timeout;
    private final Consumer<String> printed;
    private final ForkSocket socket = new ForkSocket();

    /** JMH never gets to the end of its iterations, so it always ends by throwing. */
    private final CompletableFuture<Throwable> end = new CompletableFuture<>();

    private Optional<ProcessHandle> process = Optional.empty();
    private boolean isSetUp;
    private boolean ranOutOfMemory;

    /** {@code printed} takes the lines that the fork's JVM prints, such as those of {@code -Xlog:gc}. */
    JmhFork(ChainedOptionsBuilder options, Duration timeout, Consumer<String> printed) {
        this.timeout = timeout;
        this.printed = printed;
        options.addProfiler(TurnProfiler.class, socket.portAndToken());
        PrintStream out = new PrintStream(new Lines(), true, UTF_8);
        runner = new Runner(options.build(), OutputFormatFactory.createFormatInstance(out, VerboseMode.SILENT));
    }

    @Override
    public void start() throws InterruptedException {
        Processes.throwIfShuttingDown();
        Thread thread = new Thread(this::runToEnd, "JMH");
        thread.setDaemon(true);
        thread.start();
        try {
            process = ProcessHandle.of(socket.accept(START_TIMEOUT));
        } catch (SocketTimeoutException e) {
            throw new Failure("its JVM did not start within " + START_TIMEOUT.toSeconds() + " s");
        } catch (IOException e) {
            throw whyItEnded();
        }
    }

    private void runToEnd() {
        try {
            runner.runSingle();
            end.complete(new IOException("JMH has ended"));
        } catch (RunnerException | RuntimeException | Error e) {
            end.complete(e);
        }
        socket.close(); // wakes whoever waits for the fork
    }

    @Override
    public Turn turn(Order order) throws InterruptedException {
        boolean onlyRepeats = isSetUp && order.purpose() != Order.Purpose.CHECK;
        Duration limit = onlyRepeats ? timeout : timeout.plus(SET_UP_TIMEOUT);
        isSetUp = true;
        try {
            return socket.ask(order, limit);
        } catch (SocketTimeoutException e) {
            throw ForkFailures.hang("a turn", limit);
        } catch (IOException e) {
            throw whyItEnded();
        }
    }

    private Failure whyItEnded() throws InterruptedException {
        close(); // it may hang on its way out
        Throwable thrown = end.join();
        Processes.throwIfShuttingDown(); // Ctrl-C has ended the forks too, which is no fault of their kernels
        return ranOutOfMemory ? ForkFailures.outOfMemory() : ForkFailures.of(thrown);
    }

    /** A fork ends when its socket closes. One that does not is killed. */
    @Override
    public void close() {
        socket.close();
        if (process.isPresent()) {
            end.completeOnTimeout(new IOException("it does not end"), EXIT_SECONDS, SECONDS)
                    .join();
            Processes.kill(process.filter(ProcessHandle::isAlive).stream().toList());
        }
    }

    /** Cuts the fork's output into lines. JMH reads standard output and standard error on a thread each. */
    private final class Lines extends OutputStream {
        private final Map<Thread, ByteArrayOutputStream> unfinished = new HashMap<>();

        @Override
        public synchronized void write(int b) {
            var line = unfinished.computeIfAbsent(Thread.currentThread(), thread -> new ByteArrayOutputStream());
            if (b != '\n') {
                line.write(b);
                return;
            }
            String text = line.toString(UTF_8).stripTrailing();
            line.reset();
            ranOutOfMemory |= text.startsWith("Terminating due to java.lang.OutOfMemoryError");
            if (!Jvm.isStartUpNotice(text) && !Processes.isShuttingDown()) {
                printed.accept(text);
            }
        }
    }
}
