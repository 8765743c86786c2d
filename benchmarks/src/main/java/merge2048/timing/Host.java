package merge2048.timing;

import java.time.Duration;
import merge2048.errors.Failure;
import merge2048.harness.Order;
import merge2048.harness.Turn;

/** The machine, as far as the scheduler needs it. Tests give it a simulated one. */
public interface Host {
    /** A JVM that times one contestant. It waits between its turns, and throws a {@link Failure} if it is lost. */
    interface ForkJvm extends AutoCloseable {
        /** Returns once the fork waits for its first turn. */
        void start() throws InterruptedException;

        /** Lets the fork work for one turn. Its first turn includes its set-up. */
        Turn turn(Order order) throws InterruptedException;

        /** Ends the fork, even if it hangs. It may be called again. */
        @Override
        void close();
    }

    /** A fork that has not been started. */
    ForkJvm newFork(Contest contest, Contestant contestant);

    int cpus();

    /** The bytes that the forks which are alive together may take. */
    long memory();

    /** The time since the program started, without its pauses. */
    Duration elapsed();

    /** How often the whole program has stood still so far, as after Ctrl-Z or under a closed laptop lid. */
    int pauses();
}
