package merge2048.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Waits for several child processes at once, each on a thread of its own. */
public final class Parallel {
    /** Starts a process or talks to one, and waits for it. */
    @FunctionalInterface
    public interface Task {
        void run() throws IOException, InterruptedException;
    }

    private Parallel() {}

    /** Runs the tasks in their order, at most so many at a time. */
    public static void run(List<Task> tasks, int atOnce) throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(Math.max(atOnce, 1));
        Executor executor = atOnce > 1 ? pool : Runnable::run;
        List<FutureTask<?>> futures = new ArrayList<>();
        for (Task task : tasks) {
            futures.add(new FutureTask<>(() -> {
                task.run();
                return task;
            }));
        }
        try {
            futures.forEach(executor::execute);
            for (Future<?> future : futures) {
                future.get();
            }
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
