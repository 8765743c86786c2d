package merge2048.harness;

import java.io.Serializable;

/**
 * The signals between a fork and the runner.
 *
 * <pre>
 * fork:    token  Hello              READY      Usage  READY      Usage  READY
 * runner:                Assignment         GO                GO                (closes the socket, which ends the fork)
 * </pre>
 */
public final class Message {
    private Message() {}

    /** The fork's first message. With its process id, the runner can kill it if it does not end. */
    public record Hello(long pid) implements Serializable {}

    /** The signals around a turn. */
    public enum Signal {
        READY,
        GO
    }
}
