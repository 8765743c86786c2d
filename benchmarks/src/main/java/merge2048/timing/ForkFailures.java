package merge2048.timing;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.errors.Failure;
import org.openjdk.jmh.runner.RunnerException;

/**
 * Words the ways in which a fork can fail, alike for our runner and for JMH's. Each follows "it failed: ". Only the
 * first line {@linkplain Plan#failed is saved}.
 */
final class ForkFailures {
    private ForkFailures() {}

    /** {@code step} is what has not ended, such as "a turn". */
    static Failure hang(String step, Duration limit) {
        return new Failure(
                "it hangs: " + step + " has not ended after " + limit.toSeconds() + " s (-to sets that limit)");
    }

    static Failure earlyEnd() {
        return new Failure("its JVM ended early, by System.exit, a signal or a crash");
    }

    static Failure outOfMemory() {
        return new Failure("it ran out of memory; give it more with -jvmArgsAppend -XmxSIZE");
    }

    /** From what JMH's runner has thrown. */
    static Failure of(Throwable thrown) {
        Throwable cause = root(thrown);
        if (cause instanceof OutOfMemoryError) {
            return outOfMemory();
        }
        if (cause instanceof Failure) {
            return new Failure(String.valueOf(cause.getMessage()));
        }
        if (cause instanceof BadInputException) {
            return new Failure("it cannot do the job\n" + cause.getMessage());
        }
        if (cause instanceof RunnerException) {
            return new Failure("JMH has stopped\n" + cause.getMessage());
        }
        if (showsALostFork(cause)) {
            return earlyEnd();
        }
        String message = cause.getMessage() == null ? "" : "\n" + cause.getMessage();
        return new Failure("it threw " + cause.getClass().getName() + message);
    }

    /** JMH throws an exception of its own then, or finds its link to the fork broken. */
    private static boolean showsALostFork(Throwable cause) {
        List<String> callers = Stream.of(cause.getStackTrace())
                .map(StackTraceElement::getClassName)
                .toList();
        if (cause instanceof IOException) {
            return callers.stream().noneMatch(name -> name.startsWith("merge2048.harness."));
        }
        return !callers.isEmpty() && callers.get(0).startsWith("org.openjdk.jmh.runner.");
    }

    /** JMH hangs the fork's own exception on its wrapper as a suppressed one. */
    private static Throwable root(Throwable e) {
        Throwable inner = e.getSuppressed().length > 0 ? e.getSuppressed()[0] : e.getCause();
        return inner == null ? e : root(inner);
    }
}
