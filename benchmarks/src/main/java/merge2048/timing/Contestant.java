package merge2048.timing;

import java.io.Serializable;
import merge2048.process.JavaRuntime;
import merge2048.usercode.Code;

/** Who is timed on a job: a kernel or a program, on a runtime. */
public record Contestant(Code code, JavaRuntime runtime, Fit fit) {
    /**
     * What the check before a run has found out about a contestant and its job.
     *
     * @param refusal why it cannot take the job; empty if it can
     * @param failure why it is wrong; empty if it is right
     * @param heapBytes about how much of the heap it keeps in use
     * @param movesBatches whether it moves many boards in one call
     */
    record Fit(String refusal, String failure, long heapBytes, boolean movesBatches) implements Serializable {}

    String name() {
        return code.name();
    }

    boolean isSkipped() {
        return !fit.refusal.isEmpty();
    }

    boolean isWrong() {
        return !fit.failure.isEmpty();
    }

    @Override
    public String toString() {
        return name() + runtime.on();
    }
}
