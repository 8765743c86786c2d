package merge2048.process;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.function.LongSupplier;

/** Counts the time that this JVM has run, and notices when it was suspended: its own heartbeat then comes too late. */
public final class Stopwatch {
    private static final long HEARTBEAT_MILLIS = 100;

    /** Even a heavily loaded machine does not delay a sleeping thread by this much. */
    private static final long PAUSE_MILLIS = 800;

    private final LongSupplier clockMillis;
    private long lastBeat;
    private long elapsedMillis;
    private int pauses;

    Stopwatch(LongSupplier clockMillis, Duration soFar) {
        this.clockMillis = clockMillis;
        lastBeat = clockMillis.getAsLong();
        elapsedMillis = soFar.toMillis();
    }

    /** It reads the wall clock, because on some systems {@code System.nanoTime} stands still while the machine sleeps. */
    public static Stopwatch sinceJvmStart() {
        Duration uptime = Duration.ofMillis(ManagementFactory.getRuntimeMXBean().getUptime());
        Stopwatch stopwatch = new Stopwatch(System::currentTimeMillis, uptime);
        Ticker.every(HEARTBEAT_MILLIS, stopwatch::beat);
        return stopwatch;
    }

    private synchronized void beat() {
        long now = clockMillis.getAsLong();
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
