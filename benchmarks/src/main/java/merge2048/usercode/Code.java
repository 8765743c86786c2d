package merge2048.usercode;

import java.io.Serializable;
import java.util.Set;
import merge2048.kernel.JvmNeed;

/** The code that a contestant runs: a kernel, or a whole program. */
public interface Code extends Serializable {
    /** The name in reports and result files. */
    String name();

    /** A hash of a user's code; empty for our own. */
    String hash();

    default boolean isBuiltIn() {
        return hash().isEmpty();
    }

    default Set<JvmNeed> needs() {
        return Set.of();
    }
}
