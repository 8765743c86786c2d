package merge2048.results;

/** A profiler's figure or a percentile. JMH writes it under its result, as a row named {@code benchmark:label}. */
public record Figure(String label, long samples, double score, double error, String unit) {
    /** The label of the bytes allocated per operation, from {@code -prof gc}. */
    public static final String BYTES = "gc.alloc.rate.norm";
}
