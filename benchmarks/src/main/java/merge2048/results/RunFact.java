package merge2048.results;

/** What a row of a result file can tell about how it was run. Each is a column of our CSV, in this order. */
public enum RunFact {
    JDK("JDK", 1),
    FLAGS("JVM flags", 1),
    CPU("CPU", 1),
    VECTOR_BITS("Vector bits", 1),
    OS("OS", 1),
    DATE("Date", 1),
    /** {@code quick} or {@code normal}. */
    PRESET("Preset", 1),
    /** {@code optimising} or {@code limited}: whether the JVM may use its best compiler. */
    JIT("JIT", 2),
    /** Of the compiled classes of a user's kernel. Empty for the library's kernels. */
    KERNEL_HASH("Kernel hash", 2),
    /** How long the last round of all jobs took, in whole seconds. */
    ROUND_SECONDS("Seconds per round", 3),
    /** How many times {@code --continue} has added rounds. */
    CONTINUATIONS("Continuations", 3),
    /** Signs that the job's measurements were disturbed, separated by semicolons. */
    DISTURBANCES("Disturbances", 3),
    /** Why this row's contestant dropped out. Empty if it did not. */
    FAILURE("Failure", 2),
    /** {@code complete} or {@code partial}. Last, so that a file that was cut short shows it. */
    STATUS("Status", 1);

    private final String label;
    private final int sinceFormat;

    RunFact(String label, int sinceFormat) {
        this.label = label;
        this.sinceFormat = sinceFormat;
    }

    public String label() {
        return label;
    }

    boolean isIn(int format) {
        return format >= sinceFormat;
    }
}
