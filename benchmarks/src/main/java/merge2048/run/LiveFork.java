package merge2048.run;

/** A JVM that times one contestant, as the scheduler sees it. Between its turns it waits, and uses no CPU. */
public interface LiveFork extends AutoCloseable {
    /** Returns once the fork waits for its first turn. */
    void start() throws ForkFailure, InterruptedException;

    /** Lets the fork work for one turn. Its first turn includes its set-up. */
    Turn turn() throws ForkFailure, InterruptedException;

    /** Ends the fork, even if it hangs. It may be called again. */
    @Override
    void close();
}
