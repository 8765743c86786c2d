package merge2048.results;

import static java.util.stream.Collectors.joining;

import java.io.Serializable;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;

/**
 * What is timed: a benchmark with its mode and parameters. Only results of one job are ranked together.
 *
 * @param params without the one that names the contestant; their names are matched in any letter case
 */
public record Job(String benchmark, Mode mode, int threads, Map<String, String> params) implements Serializable {
    /** The parameter that names the contestant in our files. */
    public static final String KERNEL = "kernel";
    /** The parameter that our files have when a run named its runtimes. Each runtime gets a ranking of its own. */
    public static final String RUNTIME = "runtime";
    /** JMH's {@code -bs}, unless it is 1. It scales the score, so it is part of the job. */
    public static final String BATCH_SIZE = "batchSize";
    /** JMH's {@code -opi}, likewise. */
    public static final String OPS_PER_INVOCATION = "opsPerInvocation";

    /** Words in lower case up to one with a capital, such as {@code org.example.} before {@code Sum.loop}. */
    private static final Pattern PACKAGE = Pattern.compile("^(\\p{Ll}\\w*\\.)+(?=\\p{Lu})");

    public Job {
        params = Collections.unmodifiableMap(sorted(params));
    }

    private static SortedMap<String, String> sorted(Map<String, String> params) {
        SortedMap<String, String> copy = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        copy.putAll(params);
        return copy;
    }

    /** Equal for the same job, whatever a spreadsheet did to the letter case. */
    public String key() {
        return (benchmark + "\n" + mode + "\n" + threads + "\n" + params).toLowerCase(Locale.ROOT);
    }

    /** A parameter's value, or the empty string if the job has none. */
    public String param(String name) {
        return params.getOrDefault(name, "");
    }

    /** A parameter of one of our benchmarks that is a whole number. */
    public int number(String name, int ifAbsent) {
        return params.containsKey(name) ? Integer.parseInt(param(name)) : ifAbsent;
    }

    /** The same on a runtime of this name, which may be none. */
    public Job on(String runtime) {
        return runtime.isEmpty() ? this : with(RUNTIME, runtime);
    }

    public Job with(String param, String value) {
        SortedMap<String, String> more = sorted(params);
        more.put(param, value);
        return new Job(benchmark, mode, threads, more);
    }

    public Job without(String param) {
        SortedMap<String, String> others = sorted(params);
        others.remove(param);
        return new Job(benchmark, mode, threads, others);
    }

    /** The parameters, as in {@code depth=5 size=20}. */
    public String settings() {
        return params.entrySet().stream().map(Object::toString).collect(joining(" "));
    }

    /** The benchmark without its package. */
    public String shortName() {
        return PACKAGE.matcher(benchmark).replaceFirst("");
    }

    /** The benchmark, its mode, and its threads if there are several. */
    public String kind(boolean withPackage) {
        String name = withPackage ? benchmark : shortName();
        String withThreads = threads > 1 ? ", " + threads + " threads" : "";
        return (name + " (" + mode.shortLabel() + withThreads + ")").strip();
    }

    @Override
    public String toString() {
        return (kind(false) + " " + settings()).strip();
    }

    /** Empty for the job of someone else's benchmark. */
    public Optional<OurBenchmark> ours() {
        return Stream.of(OurBenchmark.values()).filter(this::isOf).findFirst();
    }

    public boolean isOf(OurBenchmark ours) {
        return ours.fullName().equalsIgnoreCase(benchmark);
    }
}
