package merge2048.process;

import java.io.IOException;
import java.util.Collection;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import merge2048.input.Failure;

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
        Function<T, Callable<T>> call = item -> () -> {
            task.run(item);
            return item;
        };
        try {
            for (Future<T> done : pool.invokeAll(items.stream().map(call).toList())) {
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
