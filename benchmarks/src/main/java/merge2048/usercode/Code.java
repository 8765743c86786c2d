package merge2048.usercode;

import java.io.Serializable;

/** The code that a contestant runs: a kernel, or a whole program. */
public interface Code extends Serializable {
    /** The name in reports and result files. */
    String name();

    /** A hash of a user's code; empty for our own. */
    String hash();

    default boolean isUsers() {
        return !hash().isEmpty();
    }
}
