package merge2048.process;

import java.util.Timer;
import java.util.TimerTask;

/** Does something at regular intervals. */
public final class Ticker {
    private Ticker() {}

    /** Runs the action on a daemon thread, until the timer is cancelled. */
    public static Timer every(long millis, Runnable action) {
        Timer timer = new Timer(true);
        TimerTask task = new TimerTask() {
            @Override
            public void run() {
                action.run();
            }
        };
        timer.schedule(task, millis, millis);
        return timer;
    }
}
