package merge2048.results;

import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * One row of a JMH table.
 *
 * @param samples the number of iterations, or in sample mode of timed calls
 * @param error JMH's 99.9% half-width, or NaN
 * @param forks in the order that they ran; empty where the file does not have them
 */
public record Result(
        String benchmark,
        String mode,
        int threads,
        SortedMap<String, String> params,
        long samples,
        double score,
        double error,
        String unit,
        List<Fork> forks) {

    /** Whether this is a profiler's figure or a percentile, not a benchmark's score. */
    public boolean isSecondary() {
        return benchmark.contains(":");
    }

    /** The parameter {@code kernel}, or else the benchmark method. */
    public String contestant() {
        return params.getOrDefault(kernelParam(), benchmark.substring(benchmark.lastIndexOf('.') + 1));
    }

    /** What the contestant was timed on. */
    public Job job() {
        SortedMap<String, String> others = new TreeMap<>(params);
        boolean hasKernel = others.remove(kernelParam()) != null;
        String owner = benchmark.substring(0, Math.max(benchmark.lastIndexOf('.'), 0));
        return new Job(hasKernel ? benchmark : owner, mode, threads, others);
    }

    /** Equal for the same contestant on the same job. */
    public String key() {
        return job().key() + "\n" + contestant().toLowerCase(Locale.ROOT);
    }

    private String kernelParam() {
        return params.keySet().stream()
                .filter("kernel"::equalsIgnoreCase)
                .findFirst()
                .orElse("kernel");
    }
}
