package merge2048.cli;

import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import merge2048.run.Terminal;

/** A status line for a solve that takes more than a second, on a terminal only. */
final class SolveProgress extends TimerTask {
    private final long start = System.nanoTime();
    private final boolean sharesScreen = Terminal.isTerminal(1);
    private long board;
    private boolean busy;

    /** {@code done} boards are already answered. */
    SolveProgress(long done) {
        board = done;
        if (Terminal.redraws()) {
            new Timer(true).schedule(this, 1000, 250);
        }
    }

    synchronized void begin() {
        board++;
        busy = true;
    }

    /** Makes room for an answer. */
    synchronized void end() {
        busy = false;
        if (sharesScreen) {
            Terminal.beforeResults(false);
        }
    }

    synchronized long boards() {
        return board;
    }

    @Override
    public synchronized void run() {
        if (busy) {
            long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start);
            Terminal.status("solving board " + board + ", " + Terminal.clock(seconds) + " so far");
        }
    }
}
