package merge2048.timing;

import java.io.Serializable;

/** What the {@link Precheck} has found out about some code and a job. */
sealed interface Fit extends Serializable {
    /**
     * It takes the job, and keeps to the rules.
     *
     * @param heapBytes about how much of the heap it keeps in use
     * @param movesBatches whether it moves many boards in one call
     */
    record Ready(long heapBytes, boolean movesBatches) implements Fit {}

    /** The job is past its limits, so it sits the job out. */
    record Skipped(String reason) implements Fit {}

    /** It has failed the check. */
    record Wrong(String reason) implements Fit {}

    default long heapBytes() {
        return 0;
    }

    default boolean movesBatches() {
        return false;
    }
}
