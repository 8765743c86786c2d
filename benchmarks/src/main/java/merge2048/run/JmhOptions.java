package merge2048.run;

import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.PatternSyntaxException;
import merge2048.board.BadInputException;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.profile.ProfilerFactory;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.ProfilerConfig;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Multimap;

/** JMH's command line, parsed by JMH. */
record JmhOptions(List<String> args, CommandLineOptions parsed) {
    static JmhOptions parse(List<String> args) {
        try {
            return new JmhOptions(args, new CommandLineOptions(args.toArray(String[]::new)));
        } catch (CommandLineOptionException e) {
            throw new BadInputException(e.getMessage() + " (--help lists our options, and -h JMH's)");
        }
    }

    void checkProfilers() {
        for (ProfilerConfig profiler : parsed.getProfilers()) {
            try {
                ProfilerFactory.getProfilerOrException(profiler);
            } catch (ProfilerException e) {
                String reason = e.getCause() instanceof ClassNotFoundException ? "unknown profiler" : e.getMessage();
                throw new BadInputException(
                        "-prof " + profiler.getKlass() + ": " + reason + " (-lprof lists those that work)");
            }
        }
    }

    /** The benchmarks that a run times. */
    Set<BenchmarkListEntry> timed() {
        return benchmarks("SearchBenchmark");
    }

    /** The benchmarks that the user's patterns pick, or else those that {@code otherwise} does. */
    Set<BenchmarkListEntry> benchmarks(String otherwise) {
        List<String> patterns = parsed.getIncludes().isEmpty() ? List.of(otherwise) : parsed.getIncludes();
        try {
            Set<BenchmarkListEntry> found = BenchmarkList.defaultList()
                    .find(
                            OutputFormatFactory.createFormatInstance(
                                    new PrintStream(OutputStream.nullOutputStream()), VerboseMode.SILENT),
                            patterns,
                            parsed.getExcludes());
            if (found.isEmpty()) {
                throw new BadInputException("no benchmark or command matches '" + String.join("' or '", patterns)
                        + "'; choose from SearchBenchmark, MoveBenchmark, compare, solve, move, verify, kernels");
            }
            return found;
        } catch (PatternSyntaxException e) {
            throw new BadInputException("'" + e.getPattern() + "' is not a regular expression: " + e.getDescription());
        }
    }

    /** Every {@code -p}. JMH only answers for a name that it is asked about, which is how it overlooks a misspelt one. */
    Map<String, Collection<String>> params() {
        try {
            Field field = CommandLineOptions.class.getDeclaredField("params");
            field.setAccessible(true);
            Map<String, Collection<String>> params = new TreeMap<>();
            for (Object name : ((Multimap<?, ?>) field.get(parsed)).keys()) {
                params.put(name.toString(), parsed.getParameter(name.toString()).get());
            }
            return params;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("JMH has changed how it keeps -p", e);
        }
    }
}
