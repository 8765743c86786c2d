package merge2048.usercode.kernels;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.errors.Failure;
import merge2048.kernel.MergeKernel;
import merge2048.process.Ticker;

/**
 * Names a user's kernel when it throws, hangs or exits. Each thread that calls into a kernel has a watchdog. Java cannot stop
 * a thread, so a hang ends the program.
 */
public final class Watchdog {
    /** How long one call may take. The property is for someone who stops in a kernel with a debugger. */
    private static final int PATIENCE_SECONDS = Integer.getInteger("merge2048.patience", 10);

    private static final Set<Watchdog> ALL = ConcurrentHashMap.newKeySet();
    private static final ThreadLocal<Watchdog> OF_THREAD = ThreadLocal.withInitial(Watchdog::new);

    static {
        Ticker.every(1000, () -> {
            ALL.removeIf(watchdog -> !watchdog.thread.isAlive());
            ALL.forEach(Watchdog::endIfHung);
        });
        Runtime.getRuntime().addShutdownHook(new Thread(() -> ALL.forEach(Watchdog::refuseExit)));
    }

    private final Thread thread = Thread.currentThread();
    /** Counts the thread's entries into a kernel and its returns: odd means inside. */
    private final AtomicLong crossings = new AtomicLong();

    private String kernel = "";
    private long lastSeen;
    private int secondsInside;

    private Watchdog() {
        ALL.add(this);
    }

    /** Runs code that drives a kernel, and turns whatever the kernel throws into one line. */
    public static <T> T blame(String kernel, Supplier<T> work) {
        try {
            return work.get();
        } catch (RuntimeException | Error e) {
            throw blamed(kernel, e);
        }
    }

    static RuntimeException blamed(String kernel, Throwable thrown) {
        return thrown instanceof BadInputException || thrown instanceof Failure
                ? (RuntimeException) thrown
                : new Failure("kernel " + kernel + " threw " + thrown);
    }

    /** What to throw when a kernel has refused or fumbled the board at some place in the input. */
    public static RuntimeException blamedAt(String place, MergeKernel kernel, Throwable thrown) {
        return thrown instanceof BadInputException
                ? new BadInputException(place + ": " + thrown.getMessage())
                : blamed(kernel.name(), thrown);
    }

    /** Runs a short piece of the user's code. */
    static <T> T call(String kernel, Supplier<T> code) {
        Watchdog watchdog = enter(kernel);
        try {
            return blame(kernel, code);
        } finally {
            watchdog.cross();
        }
    }

    static Watchdog enter(String kernel) {
        Watchdog watchdog = OF_THREAD.get();
        watchdog.kernel = kernel;
        watchdog.cross();
        return watchdog;
    }

    /** Notes that the thread enters the kernel, or leaves it. */
    void cross() {
        crossings.setRelease(crossings.getPlain() + 1); // only this thread writes
    }

    private void endIfHung() {
        long now = crossings.get();
        boolean stillInSameCall = now % 2 == 1 && now == lastSeen;
        secondsInside = stillInSameCall ? secondsInside + 1 : 0;
        lastSeen = now;
        if (secondsInside == PATIENCE_SECONDS) {
            end("hangs: one call has not returned in " + PATIENCE_SECONDS + " s");
        }
    }

    /** A solution written for a judge may end with System.exit(0), which must not pass for success. */
    private void refuseExit() {
        Stream<String> calls =
                Stream.of(thread.getStackTrace()).map(call -> call.getClassName() + "." + call.getMethodName());
        if (crossings.get() % 2 == 1 && calls.anyMatch("java.lang.Runtime.exit"::equals)) {
            end("called System.exit");
        }
    }

    private void end(String reason) {
        System.err.println("error: kernel " + kernel + " " + reason);
        Runtime.getRuntime().halt(1);
    }
}
