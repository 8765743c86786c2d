package merge2048.results;

import java.util.List;
import java.util.stream.Collectors;

/** What a result tells about its set-up, as text that is shown and compared. Each is a column of our CSV. */
public enum Fact {
    JDK("JDK"),
    FLAGS("JVM flags"),
    CPU("CPU"),
    VECTOR_BITS("Vector bits"),
    OS("OS"),
    /** {@code optimising} or {@code limited}: whether the JVM may use its best compiler. */
    JIT("JIT"),
    /** Of a user's kernel or program; empty for our own. */
    KERNEL_HASH("Kernel hash"),
    /** Of the built-in kernels and the searches. */
    LIBRARY_HASH("Library hash"),
    /** Of the flags whose values {@link Privacy} hides; empty if there are none. */
    FLAGS_HASH("Hidden flags hash"),
    /** How each fork was warmed up and measured. */
    ITERATIONS("Iterations"),
    /** How many boards the user gave; empty for a seeded workload. */
    BOARDS("Boards");

    private final String label;

    Fact(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** The values that some results give for it, sorted and each once. A kernel's hash follows its name. */
    public String valuesIn(List<Result> results) {
        return results.stream()
                .filter(result -> !result.fact(this).isEmpty())
                .map(result -> (this == KERNEL_HASH ? result.contestant() + " " : "") + result.fact(this))
                .distinct()
                .sorted()
                .collect(Collectors.joining(" | "));
    }
}
