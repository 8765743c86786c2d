package merge2048.process;

import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.util.List;

/**
 * What only a running JVM can tell about itself.
 *
 * @param release its Java release, such as 17
 * @param flags including those that it took from the environment
 * @param vectorBits its preferred vector width, or 0 if it has no vector module
 */
public record JvmFacts(
        int release, String jdk, List<String> flags, int vectorBits, boolean optimises, long initialHeap, long maxHeap)
        implements Serializable {

    /** Asks a JVM for its facts. */
    record Probe() implements ChildJvm<JvmFacts> {
        @Override
        public JvmFacts run() {
            return new JvmFacts(
                    Runtime.version().feature(),
                    System.getProperty("java.version") + " " + System.getProperty("java.vm.name"),
                    Jvm.allFlags(),
                    preferredVectorBits(),
                    Jvm.optimises(),
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getInit(),
                    Runtime.getRuntime().maxMemory());
        }
    }

    public boolean hasVectorModule() {
        return vectorBits > 0;
    }

    /** Whether one of its flags matches this regular expression. */
    public boolean hasFlag(String regex) {
        return flags.stream().anyMatch(flag -> flag.matches(regex));
    }

    /** By reflection, so that this module compiles without the incubator's. */
    private static int preferredVectorBits() {
        try {
            Class<?> shape = Class.forName("jdk.incubator.vector.VectorShape");
            return (Integer) shape.getMethod("vectorBitSize")
                    .invoke(shape.getMethod("preferredShape").invoke(null));
        } catch (ReflectiveOperationException e) {
            return 0;
        }
    }
}
