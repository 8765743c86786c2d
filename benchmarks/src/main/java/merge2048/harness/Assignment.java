package merge2048.harness;

import java.io.Serializable;
import merge2048.plan.Pool;
import merge2048.plugin.KernelSpec;

/**
 * The one description of its work that a fork is handed, beside JMH's parameters.
 *
 * @param round counted from 0
 * @param countsBytes whether to count what the benchmark allocates, for {@code -prof gc}
 */
public record Assignment(KernelSpec kernel, Pool pool, int round, boolean countsBytes) implements Serializable {}
