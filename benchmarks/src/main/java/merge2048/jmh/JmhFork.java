package merge2048.jmh;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import merge2048.board.BadInputException;
import merge2048.harness.Message;
import merge2048.harness.TurnProfiler;
import merge2048.input.Failure;
import merge2048.plan.Pace;
import merge2048.process.Jvm;
import merge2048.process.Processes;
import merge2048.run.ForkFailure;
import merge2048.run.ForkFailure.Kind;
import merge2048.run.ForkSpec;
import merge2048.run.LiveFork;
import merge2048.run.Turn;
import merge2048.run.Turn.Usage;
import merge2048.usercode.Watchdog;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;

/**
 * A fork that JMH starts and times, on a thread of ours. The fork's {@link TurnProfiler} calls back on a socket, and waits
 * there for each turn. A turn's details are JMH's {@link IterationResult}; those of a fork that JMH has run to its end are
 * the {@link BenchmarkResult}, which also has what external profilers found.
 */
final class JmhFork implements LiveFork {
    private static final Duration START_TIMEOUT = Duration.ofSeconds(60);
    private static final Duration SET_UP_TIMEOUT = Duration.ofSeconds(5);
    private static final Duration EXIT_TIMEOUT = Duration.ofSeconds(10);

    private final ForkOptions options;
    private final Jvm jvm;
    private final ForkSpec spec;
    private final ForkOutput output;
    private final ForkSocket socket = new ForkSocket();
    private final CompletableFuture<RunResult> byJmh = new CompletableFuture<>();
    private Optional<ProcessHandle> process = Optional.empty();
    private int turnsTaken;

    /** {@code printed} takes the lines that the fork's JVM prints. */
    JmhFork(ForkOptions options, Jvm jvm, Consumer<String> printed) {
        this.jvm = jvm;
        this.options = options;
        spec = options.spec();
        output = new ForkOutput(printed);
    }

    @Override
    public void start() throws ForkFailure, InterruptedException {
        Processes.throwIfShuttingDown();
        Runner runner = new Runner(options.build(jvm, socket.address()), output);
        Thread thread = new Thread(() -> runToEnd(runner), "JMH for " + spec.contestant());
        thread.setDaemon(true);
        thread.start();
        try {
            socket.accept(START_TIMEOUT);
            process = ProcessHandle.of(
                            socket.receive(Message.Hello.class, START_TIMEOUT).pid())
                    .filter(fork -> !fork.equals(ProcessHandle.current()));
            socket.send(options.assignment());
            socket.receive(Message.Signal.class, START_TIMEOUT);
        } catch (SocketTimeoutException e) {
            throw new ForkFailure(Kind.FAILED, "its JVM did not start within " + START_TIMEOUT.toSeconds() + " s", e);
        } catch (IOException e) {
            awaitEnd();
            throw endedEarly(e);
        }
        for (int i = 0; i < options.bulkWarmUps(); i++) {
            turn();
        }
    }

    private void runToEnd(Runner runner) {
        try {
            byJmh.complete(runner.runSingle());
        } catch (RunnerException | RuntimeException | Error e) {
            byJmh.completeExceptionally(e);
            socket.close(); // wakes the runner. After a success, it may still have the last message to read.
        }
    }

    @Override
    public Turn turn() throws ForkFailure, InterruptedException {
        Pace pace = spec.pace();
        Duration timeout = pace.timeout()
                .plus(turnsTaken++ == 0 ? SET_UP_TIMEOUT : Duration.ZERO)
                .plus(pace.turn())
                .plus(pace.inTurns() ? Duration.ZERO : pace.warmUpTime());
        try {
            socket.send(Message.Signal.GO);
            Usage usage = socket.receive(Usage.class, timeout);
            if (turnsTaken == options.lastTurn()) {
                BenchmarkResult whole =
                        awaitEnd().getBenchmarkResults().iterator().next();
                return asTurn(output.nextResult(), usage, whole);
            }
            socket.receive(
                    Message.Signal.class, timeout); // so that its reporting to JMH does not overlap the next turn
            IterationResult result = output.nextResult();
            return asTurn(result, usage, result);
        } catch (SocketTimeoutException e) {
            String reason =
                    "it hangs: an iteration has not ended after " + timeout.toSeconds() + " s (-to sets that limit)";
            throw new ForkFailure(options.user().forks() ? Kind.FAILED : Kind.FATAL, reason, e);
        } catch (IOException e) {
            awaitEnd();
            throw endedEarly(e);
        }
    }

    private Turn asTurn(IterationResult result, Usage usage, Object details) {
        double nanos = spec.task().unit().toNanos(result.getPrimaryResult().getScore());
        return new Turn(Math.max(result.getMetadata().getMeasuredOps(), 1), nanos, usage, details);
    }

    /** What JMH has made of a fork that is ending. An external profiler may take a while over that. */
    private RunResult awaitEnd() throws ForkFailure, InterruptedException {
        if (isWorkerExiting()) { // only without forks
            throw new ForkFailure(Kind.FATAL, "it called System.exit", null);
        }
        Processes.throwIfShuttingDown();
        try {
            return byJmh.get();
        } catch (ExecutionException e) {
            Processes.throwIfShuttingDown(); // Ctrl-C has ended the forks too, which is no fault of their kernels
            throw explain(root(e));
        }
    }

    private static boolean isWorkerExiting() {
        return Thread.getAllStackTraces().entrySet().stream()
                .anyMatch(thread ->
                        thread.getKey().getName().contains("jmh-worker") && Watchdog.isExiting(thread.getValue()));
    }

    private ForkFailure explain(Throwable cause) {
        if (output.ranOutOfMemory() || cause instanceof OutOfMemoryError) {
            return new ForkFailure(
                    Kind.FAILED, "it ran out of memory; give it more, as with -jvmArgsAppend -Xmx2g", cause);
        }
        if (cause instanceof BadInputException || cause instanceof Failure) {
            return new ForkFailure(
                    cause instanceof Failure ? Kind.FAILED : Kind.REFUSED, "" + cause.getMessage(), cause);
        }
        StackTraceElement[] stack = cause.getStackTrace();
        boolean byJmhItself = stack.length > 0 && stack[0].getClassName().startsWith("org.openjdk.jmh.runner.");
        return byJmhItself || cause instanceof IOException
                ? endedEarly(cause)
                : new ForkFailure(Kind.FAILED, "it threw " + cause, cause);
    }

    private static ForkFailure endedEarly(Throwable cause) {
        return new ForkFailure(Kind.FAILED, "its JVM ended early, by System.exit, a signal or a crash", cause);
    }

    /** JMH hangs the fork's own exception on its wrapper as a suppressed one. */
    private static Throwable root(Throwable e) {
        Throwable inner = e.getSuppressed().length > 0 ? e.getSuppressed()[0] : e.getCause();
        return inner == null ? e : root(inner);
    }

    /** A fork ends when its socket closes. One that does not is killed. */
    @Override
    public void close() {
        socket.close();
        boolean ended = process.isEmpty()
                || byJmh.handle((result, failure) -> true)
                        .completeOnTimeout(false, EXIT_TIMEOUT.toSeconds(), SECONDS)
                        .join();
        if (!ended) {
            Processes.kill(process.stream().toList());
        }
        process = Optional.empty();
    }
}
