package merge2048.harness;

import java.io.Serializable;
import merge2048.plan.Pool;
import merge2048.usercode.KernelSpec;
import merge2048.usercode.Subject;

/**
 * What a fork needs to know beside JMH's parameters.
 *
 * @param round counted from 0
 * @param countsBytes whether to count what the benchmark allocates, for {@code -prof gc}
 */
public record Assignment(Subject subject, Pool pool, int round, boolean countsBytes) implements Serializable {
    KernelSpec kernel() {
        return (KernelSpec) subject;
    }
}
