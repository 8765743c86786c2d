package merge2048.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import merge2048.board.Board;
import merge2048.kernel.MergeKernel;
import org.jspecify.annotations.Nullable;

/**
 * Searches one board on several threads. Each has a solver of its own and walks the top of the same tree. The first to
 * arrive at a part of it claims that part, and the others pass by.
 *
 * <p>The calling thread begins alone, and starts the others only if the search turns out to take a while.
 */
final class Team extends Progress implements Runnable {
    /** The tree is cut into parts at most so many moves down. */
    static final int SPLIT_LEVELS = 3;

    /** Several times what it costs to start a thread and open its workspace. */
    private static final long ALONE_NANOS = 500_000;

    private final Search search;
    private final MergeKernel kernel;
    private final Board board;
    private final int depth;
    private final int threads;
    private final List<Thread> started = new ArrayList<>();
    private final BitSet claimed = new BitSet();
    private long began;
    private @Nullable Throwable failure;

    Team(Search search, MergeKernel kernel, Board board, int depth, int threads) {
        this.search = search;
        this.kernel = kernel;
        this.board = board;
        this.depth = depth;
        this.threads = threads;
    }

    /** Returns or throws only when every thread that it started has ended. */
    long solve() {
        run();
        joinAll();
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure != null) { // other JVM languages throw checked exceptions without declaring them
            throw new IllegalStateException("kernel " + kernel.name() + " failed", failure);
        }
        return best();
    }

    /** One thread's share. */
    @Override
    public void run() {
        try {
            search.solver(kernel, board.size(), depth, threads).search(board, this);
        } catch (Throwable thrown) {
            fail(thrown);
        }
    }

    @Override
    synchronized boolean claim(int part) {
        if (failure != null || claimed.get(part)) {
            return false;
        }
        if (claimed.isEmpty()) {
            began = System.nanoTime();
        } else if (started.isEmpty() && System.nanoTime() - began > ALONE_NANOS) {
            startOthers();
        }
        claimed.set(part);
        return true;
    }

    private void startOthers() {
        while (started.size() < threads - 1) {
            Thread thread = new Thread(this, "merge2048 search");
            started.add(thread);
            thread.start();
        }
    }

    private synchronized void fail(Throwable thrown) {
        if (failure == null) {
            failure = thrown;
        }
    }

    /** Like a search on one thread, this one does not stop for an interrupt, and leaves it for the caller to see. */
    private void joinAll() {
        boolean interrupted = false;
        for (Thread thread : started) {
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
