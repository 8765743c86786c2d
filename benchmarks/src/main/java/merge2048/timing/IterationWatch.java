package merge2048.timing;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.Collection;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import merge2048.process.Stopwatch;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.format.OutputFormat;

/**
 * Follows a run of JMH by listening in on its log. JMH would wait for ever for an iteration that hangs, and takes a fork
 * that exits with 0 in the middle of one for a success.
 */
final class IterationWatch implements InvocationHandler {
    private final OutputFormat log;
    private final UnaryOperator<RunResult> relabel;
    private final Duration timeout;
    private final Stopwatch stopwatch = Stopwatch.sinceJvmStart();

    /** The iteration under way, with its start by the stopwatch and how long it may take. */
    private record Iteration(Duration start, Duration limit) {}

    private @Nullable Iteration current;
    private boolean lostAnIteration;

    /**
     * Passes all on to {@code log}.
     *
     * @param relabel is applied to the rows of the log's closing table
     * @param timeout how much longer than planned an iteration may take
     */
    IterationWatch(OutputFormat log, UnaryOperator<RunResult> relabel, Duration timeout) {
        this.log = log;
        this.relabel = relabel;
        this.timeout = timeout;
    }

    /** What to give JMH in place of the log. */
    OutputFormat asLog() {
        Class<?>[] types = {OutputFormat.class};
        return (OutputFormat) Proxy.newProxyInstance(OutputFormat.class.getClassLoader(), types, this);
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] given)
            throws ReflectiveOperationException {
        Object[] args = requireNonNullElse(given, new Object[0]);
        switch (method.getName()) {
            case "iteration" -> started((IterationParams) args[1]);
            case "iterationResult" -> ended();
            case "endRun" -> {
                Stream<RunResult> rows = ((Collection<?>) args[0]).stream().map(RunResult.class::cast);
                args[0] = rows.map(relabel).toList();
            }
            default -> {}
        }
        return method.invoke(log, args);
    }

    private synchronized void started(IterationParams iteration) {
        lostAnIteration |= current != null;
        Duration planned = Duration.ofNanos(iteration.getTime().convertTo(NANOSECONDS));
        current = new Iteration(stopwatch.elapsed(), planned.plus(timeout));
    }

    private synchronized void ended() {
        current = null;
    }

    /** Is called again and again while JMH is running. */
    synchronized void throwIfFailed() {
        if (lostAnIteration) {
            throw ForkFailures.earlyEnd();
        }
        if (current != null && stopwatch.elapsed().minus(current.start).compareTo(current.limit) > 0) {
            throw ForkFailures.hang("an iteration", current.limit);
        }
    }

    /** Whether every iteration that was started has also ended. */
    synchronized boolean sawAllEnd() {
        return !lostAnIteration && current == null;
    }
}
