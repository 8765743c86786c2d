package merge2048.results;

import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Everything about a result but its contestant. Only results of one job are ranked together. */
public record Job(String benchmark, String mode, int threads, SortedMap<String, String> params) {
    /** Equal for the same job, whatever a spreadsheet did to the letter case. */
    public String key() {
        String sorted = params.entrySet().stream()
                .map(param -> param.toString().toLowerCase(Locale.ROOT))
                .sorted()
                .collect(Collectors.joining("\n"));
        return benchmark.toLowerCase(Locale.ROOT) + "\n" + mode + "\n" + threads + "\n" + sorted;
    }

    public Job without(String param) {
        SortedMap<String, String> others = new TreeMap<>(params);
        others.remove(param);
        return new Job(benchmark, mode, threads, others);
    }

    /** The parameters, as in {@code depth=5 size=20}. */
    public String settings() {
        return params.entrySet().stream().map(Object::toString).collect(Collectors.joining(" "));
    }

    /** The benchmark without its package, the mode, the threads if several, and the parameters. */
    @Override
    public String toString() {
        String name = benchmark.replaceFirst("^(\\p{Ll}\\w*\\.)+(?=\\p{Lu})", "");
        return (name + " (" + mode + (threads > 1 ? ", " + threads + " threads" : "") + ") " + settings()).strip();
    }
}
