package merge2048.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Waits for several child processes at once, each on a thread of its own. */
public final class Parallel {
    private Parallel() {}

    /** Runs the tasks in their order, at most so many at a time, and returns their results in that order. */
    public static <T> List<T> run(List<Callable<T>> tasks, int atOnce) throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(Math.max(atOnce, 1));
        try {
            List<T> results = new ArrayList<>();
            for (Future<T> done : pool.invokeAll(tasks)) {
                results.add(done.get());
            }
            return results;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof InterruptedException interrupted) {
                throw interrupted;
            }
            if (e.getCause() instanceof IOException failed) {
                throw new UncheckedIOException(failed.getMessage(), failed);
            }
            throw e.getCause() instanceof RuntimeException known ? known : new IllegalStateException(e.getCause());
        } finally {
            pool.shutdown();
        }
    }
}
