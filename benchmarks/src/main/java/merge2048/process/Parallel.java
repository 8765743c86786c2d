package merge2048.process;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import merge2048.errors.Failure;

/** Waits for several child processes at once, each on a thread of its own. */
public final class Parallel {
    /** Starts a process or talks to one, and waits for it. */
    public interface Task<T> {
        void run(T item) throws IOException, InterruptedException;
    }

    private Parallel() {}

    /** Runs the task for each item in their order, for at most so many at a time. */
    public static <T> void forEach(Collection<T> items, int atOnce, Task<T> task) throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(atOnce);
        List<Callable<T>> calls = new ArrayList<>();
        for (T item : items) {
            calls.add(() -> {
                task.run(item);
                return item;
            });
        }
        try {
            for (Future<T> done : pool.invokeAll(calls)) {
                done.get();
            }
        } catch (ExecutionException e) {
            if (e.getCause() instanceof InterruptedException interrupted) {
                throw interrupted;
            }
            throw e.getCause() instanceof RuntimeException known ? known : new Failure("" + e.getCause());
        } finally {
            pool.shutdown();
        }
    }
}
