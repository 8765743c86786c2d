package merge2048.process;

import java.lang.management.ManagementFactory;
import java.time.Duration;

/** Counts the time that this JVM has run, and notices when it was suspended: its own heartbeat then comes too late. */
public final class Stopwatch {
    private static final long HEARTBEAT_MILLIS = 100;

    /** Even a heavily loaded machine does not delay a sleeping thread by this much. */
    private static final long PAUSE_MILLIS = 800;

    /** The wall clock, because on some systems {@code System.nanoTime} stands still while the machine sleeps. */
    private long lastBeat = System.currentTimeMillis();

    private long elapsedMillis = ManagementFactory.getRuntimeMXBean().getUptime();
    private int pauses;

    public Stopwatch() {
        Processes.repeat(HEARTBEAT_MILLIS, this::beat);
    }

    private synchronized void beat() {
        long now = System.currentTimeMillis();
        if (now - lastBeat > PAUSE_MILLIS) {
            pauses++;
        } else {
            elapsedMillis += Math.max(now - lastBeat, 0);
        }
        lastBeat = now;
    }

    /** Without the pauses. */
    public synchronized Duration elapsed() {
        beat();
        return Duration.ofMillis(elapsedMillis);
    }

    public synchronized int pauses() {
        beat();
        return pauses;
    }
}
