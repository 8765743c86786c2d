package merge2048.input;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;

/**
 * Names a user's kernel when it throws, hangs or exits. Java cannot stop a thread, so a hang ends the program. Timed code is
 * never guarded.
 */
public final class Guard {
    private static final int PATIENCE_SECONDS = 10;

    /** Counts entries into the kernel and returns from it, on the one thread that uses it: odd means inside. */
    private volatile long crossings;

    private final String name;
    private final Thread user = Thread.currentThread();

    Guard(String name) {
        this.name = name;
        new Timer(true).schedule(new Watch(), 0, 1000);
        Runtime.getRuntime().addShutdownHook(new Thread(this::refuseExit));
    }

    /** Runs code that drives a kernel, and turns whatever the kernel throws into one line. */
    public static <T> T blame(String kernel, Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInputException | Failure e) {
            throw e;
        } catch (RuntimeException | Error e) {
            throw new Failure("kernel " + kernel + " threw " + e);
        }
    }

    /** Runs a short piece of the user's code. */
    <T> T timed(Supplier<T> work) {
        cross();
        try {
            return blame(name, work);
        } finally {
            cross();
        }
    }

    MergeKernel watch(MergeKernel kernel) {
        return watch(MergeKernel.class, kernel);
    }

    private <T> T watch(Class<T> type, T target) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, args) -> {
            cross();
            try {
                Object result = method.invoke(target, args);
                return result instanceof Workspace workspace ? watch(Workspace.class, workspace) : result;
            } catch (InvocationTargetException e) {
                throw e.getTargetException();
            } finally {
                cross();
            }
        }));
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // there is one writer
    private void cross() {
        crossings++;
    }

    /** A solution written for a judge may end with System.exit(0), which must not pass for success. */
    private void refuseExit() {
        if (crossings % 2 == 1
                && Stream.of(user.getStackTrace())
                        .anyMatch(frame -> frame.getClassName().equals("java.lang.Shutdown"))) {
            System.err.println("error: kernel " + name + " called System.exit");
            LockSupport.parkNanos(100_000_000); // for the other hooks
            Runtime.getRuntime().halt(1);
        }
    }

    private final class Watch extends TimerTask {
        private long seen;
        private int seconds;

        @Override
        public void run() {
            long now = crossings;
            seconds = now == seen && now % 2 == 1 ? seconds + 1 : 0;
            seen = now;
            if (seconds == PATIENCE_SECONDS) {
                System.err.println("error: kernel " + name + " hangs: one call has not returned in " + seconds + " s");
                System.exit(1);
            }
        }
    }
}
