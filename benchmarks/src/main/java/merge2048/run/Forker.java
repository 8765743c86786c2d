package merge2048.run;

import java.io.PrintStream;
import java.lang.reflect.Proxy;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import merge2048.board.BadInputException;
import merge2048.input.Failure;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Has JMH run one fork at a time. It turns a fork's end into a result or one exception, and kills a fork that hangs. */
final class Forker {
    private static final long PATIENCE_MILLIS = 20_000;

    /** An iteration ends only between operations. This is some fifty times what the slowest kernel here needs. */
    private static final double MILLIS_PER_CELL = 2e-4;

    /** The fork's kernel cannot take the job in that JVM. */
    static final class Refusal extends Exception {
        private static final long serialVersionUID = 1;

        Refusal(@Nullable String reason) {
            super(reason);
        }
    }

    private final JmhOptions options;
    private final Jvm jvm;
    private final boolean quick;
    private final OutputFormat log;
    private final Timer timer = new Timer(true);
    private volatile @Nullable TimerTask deadline;
    private volatile boolean hung;

    Forker(JmhOptions options, Jvm jvm, boolean quick, PrintStream log) {
        this.options = options;
        this.jvm = jvm;
        this.quick = quick;
        this.log = OutputFormatFactory.createFormatInstance(
                log, options.parsed().verbosity().orElse(VerboseMode.NORMAL));
    }

    RunResult fork(Entry entry, boolean firstRound) throws Refusal {
        hung = false;
        try {
            return new Runner(new ForkOptions(options, entry, jvm, quick, firstRound), watched(entry)).runSingle();
        } catch (RunnerException | CommandLineOptionException e) {
            Throwable cause = root(e);
            if (cause instanceof BadInputException) {
                throw new Refusal(cause.getMessage());
            }
            throw new Failure(
                    hung ? "it hangs" : cause instanceof Failure ? "" + cause.getMessage() : cause.toString());
        } finally {
            expect(null);
        }
    }

    static void killForks() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    }

    /** JMH's log, with a deadline for each iteration. Only its calls tell when one starts and ends. */
    private OutputFormat watched(Entry entry) {
        double operation = MILLIS_PER_CELL * entry.size() * entry.size() * Math.pow(4, entry.depth());
        Class<?>[] type = {OutputFormat.class};
        return (OutputFormat) Proxy.newProxyInstance(type[0].getClassLoader(), type, (proxy, method, args) -> {
            if (method.getName().equals("iteration") && args[1] instanceof IterationParams iteration) {
                double work =
                        iteration.getTime().convertTo(TimeUnit.MILLISECONDS) + operation * iteration.getBatchSize();
                expect(PATIENCE_MILLIS + (long) work);
            } else if (method.getName().equals("iterationResult")) {
                expect(null);
            }
            return method.invoke(log, args);
        });
    }

    private void expect(@Nullable Long withinMillis) {
        TimerTask old = deadline;
        if (old != null) {
            old.cancel();
        }
        if (withinMillis != null) {
            TimerTask task = new TimerTask() {
                @Override
                public void run() {
                    hung = true;
                    killForks();
                }
            };
            deadline = task;
            timer.schedule(task, withinMillis);
        }
    }

    /** JMH hangs the fork's own exception on its wrapper as a suppressed one. */
    private static Throwable root(Throwable e) {
        Throwable inner = e.getSuppressed().length > 0 ? e.getSuppressed()[0] : e.getCause();
        return inner == null ? e : root(inner);
    }
}
