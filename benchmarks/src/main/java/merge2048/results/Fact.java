package merge2048.results;

/** What a result file can tell about its run. Each is a column of the CSV, in this order. */
public enum Fact {
    JDK("JDK"),
    FLAGS("JVM flags"),
    CPU("CPU"),
    VECTOR_BITS("Vector bits"),
    OS("OS"),
    DATE("Date"),
    /** {@code quick} or {@code normal}. */
    PRESET("Preset"),
    /** {@code complete} or {@code partial}. Last, so that a file that was cut short shows it. */
    STATUS("Status");

    private final String label;

    Fact(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
