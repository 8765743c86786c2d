package merge2048.usercode;

import java.io.Serializable;

/** The code that a contestant runs: a kernel, or a whole program. */
public interface Subject extends Serializable {
    /** The name in reports and result files. */
    String name();

    /** A hash of a user's code; empty for our own. */
    String hash();

    default boolean isUsers() {
        return !hash().isEmpty();
    }

    /** Whether it is the library's kernel for the Vector API, which needs JVM flags of its own. */
    default boolean isVector() {
        return !isUsers() && name().equals("vector");
    }
}
