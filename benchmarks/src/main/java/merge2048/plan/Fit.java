package merge2048.plan;

import java.io.Serializable;

/**
 * Whether a kernel can take a task on some runtime.
 *
 * @param refusal why not; empty if it can
 * @param heapBytes about what its heap will take
 */
public record Fit(String refusal, long heapBytes) implements Serializable {}
