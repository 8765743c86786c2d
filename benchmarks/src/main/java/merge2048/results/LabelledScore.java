package merge2048.results;

/** A profiler's figure or a percentile, which JMH writes below a row's own {@link Score} as {@code benchmark:label}. */
public record LabelledScore(String label, long samples, double score, double error, String unit) {
    /** The label of the bytes allocated per operation, from {@code -prof gc}. */
    public static final String BYTES = "gc.alloc.rate.norm";
}
