package merge2048.run;

import java.time.Duration;

/** The machine, as far as the scheduler needs it. Tests give it a simulated one. */
public interface Host {
    /** A fork that has not been started. */
    LiveFork newFork(ForkSpec spec);

    int cpus();

    /** The time since the program started, without its pauses. */
    Duration elapsed();

    /** How often the whole program has stood still so far, as after Ctrl-Z or under a closed laptop lid. */
    int pauses();
}
