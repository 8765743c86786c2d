package merge2048.timing;

import java.io.Serializable;

/**
 * What the check before a run has found out about one contestant and one job.
 *
 * @param refusal why it cannot take the job, and is skipped; empty if it can
 * @param failure why it is wrong, and is shown as failed; empty if it is right
 * @param heapBytes about how much of the heap it keeps in use, on each thread
 * @param movesBatches whether it moves many boards in one call
 */
record Fit(String refusal, String failure, long heapBytes, boolean movesBatches) implements Serializable {
    static final Fit PLAIN = new Fit("", "", 0, false);

    static Fit refused(String reason) {
        return new Fit(reason, "", 0, false);
    }

    static Fit failed(String reason) {
        return new Fit("", reason, 0, false);
    }
}
