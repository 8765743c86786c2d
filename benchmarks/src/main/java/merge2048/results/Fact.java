package merge2048.results;

/** What a result tells about its set-up, as text that is shown and compared. */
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
    /** Of the flags whose values are hidden; empty if there are none. */
    FLAGS_HASH("Hidden flags hash"),
    /** How many boards the user gave; empty for a seeded workload. */
    BOARDS("Boards"),
    /** How many of those a round took; empty if it took all. */
    SAMPLE("Sample");

    private final String label;

    Fact(String label) {
        this.label = label;
    }

    /** What reports and messages call it. */
    public String label() {
        return label;
    }
}
