package merge2048.jmh;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.plan.BenchmarkSpec;
import merge2048.plan.RunSettings;
import merge2048.plan.Selection;
import merge2048.process.Jvm;
import merge2048.results.Job;
import merge2048.results.Mode;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.profile.ProfilerFactory;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.ProfilerConfig;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.WarmupMode;

/** JMH's command line, parsed by JMH, and what it asks of a run. */
public final class JmhOptions {

    /** An argument that may be the value of a {@code -p}, with or without that in front. */
    private static final Pattern PARAM = Pattern.compile("(?:--?p=?)?([^=]*)=.*", Pattern.DOTALL);

    private final List<String> args;
    private final CommandLineOptions parsed;

    private JmhOptions(List<String> args, CommandLineOptions parsed) {
        this.args = args;
        this.parsed = parsed;
    }

    public static JmhOptions parse(List<String> args) {
        try {
            return new JmhOptions(args, new CommandLineOptions(args.toArray(String[]::new)));
        } catch (CommandLineOptionException e) {
            throw new BadInputException(e.getMessage() + " (--help lists our options, and -h JMH's)");
        }
    }

    public CommandLineOptions parsed() {
        return parsed;
    }

    /** Refuses what JMH would stumble over only in a fork, where it would look like the kernel's fault. */
    public void check() {
        if (!parsed.getWarmupIncludes().isEmpty()) {
            throw new BadInputException("-wmb cannot be used: JMH does not give such a warm-up its parameters");
        }
        if (parsed.getThreadGroups().orElse(new int[] {1}).length > 1) {
            throw new BadInputException("-tg names several thread groups, but these benchmarks have one; use -t");
        }
        Set<String> seen = new HashSet<>();
        for (ProfilerConfig profiler : parsed.getProfilers()) {
            if (!seen.add(profiler.getKlass())) {
                throw new BadInputException("-prof " + profiler.getKlass() + " is given twice");
            }
            try {
                ProfilerFactory.getProfilerOrException(profiler);
            } catch (ProfilerException e) {
                String reason = e.getCause() instanceof ClassNotFoundException ? "unknown profiler" : e.getMessage();
                throw new BadInputException(
                        "-prof " + profiler.getKlass() + ": " + reason + " (-lprof lists those that work)");
            }
        }
    }

    /** What a run times: what the patterns pick, or else the default benchmark, or with that excluded all the others. */
    public Selection selection(boolean cold, boolean programs) {
        List<String> patterns = new ArrayList<>(parsed.getIncludes());
        if ((cold || programs) && !patterns.isEmpty()) {
            throw new BadInputException((cold ? "--cold" : "--program")
                    + " is a benchmark of its own, and does not go with '" + patterns.get(0) + "'");
        }
        if (patterns.isEmpty()) {
            String usual = find(List.of("SearchBenchmark")).isEmpty() ? ".*" : "SearchBenchmark";
            patterns.add(cold ? "ColdBenchmark" : programs ? "ProgramBenchmark" : usual);
        }
        // Those two are of another kind, so a pattern such as ".*" does not bring them along.
        boolean namesCold =
                patterns.stream().anyMatch(pattern -> pattern.contains("Cold") || pattern.contains("firstAnswer"));
        if (namesCold && !forks()) {
            throw new BadInputException("a cold search needs a new JVM, and -f 0 starts none");
        }
        return select(
                patterns, benchmark -> benchmark.timesWarmCode() || (benchmark.timesPrograms() ? programs : namesCold));
    }

    /** What {@code -l} lists. */
    public Selection listed() {
        return select(parsed.getIncludes().isEmpty() ? List.of(".*") : parsed.getIncludes(), benchmark -> true);
    }

    private Selection select(List<String> patterns, Predicate<BenchmarkSpec> wanted) {
        List<BenchmarkSpec> found = find(patterns).stream().filter(wanted).toList();
        if (found.isEmpty()) {
            throw new BadInputException(
                    parsed.getExcludes().isEmpty()
                            ? "no benchmark or command matches '" + String.join("' or '", patterns)
                                    + "'; choose from SearchBenchmark, MoveBenchmark, PlayoutBenchmark, compare, solve, move, verify, kernels, boards"
                            : "no benchmark is left after -e " + String.join(",", parsed.getExcludes()));
        }
        Map<String, String> scaling = new TreeMap<>();
        scaling.put(Job.BATCH_SIZE, parsed.getMeasurementBatchSize().orElse(1).toString());
        scaling.put(
                Job.OPS_PER_INVOCATION,
                parsed.getOperationsPerInvocation().orElse(1).toString());
        scaling.values().removeIf("1"::equals);
        return new Selection(found, params(), modes(), threads(), scaling);
    }

    private List<BenchmarkSpec> find(List<String> patterns) {
        try {
            return BenchmarkList.defaultList().find(new ForkOutput(line -> {}), patterns, parsed.getExcludes()).stream()
                    .map(this::describe)
                    .toList();
        } catch (PatternSyntaxException e) {
            throw new BadInputException("'" + e.getPattern() + "' is not a regular expression: " + e.getDescription());
        }
    }

    private BenchmarkSpec describe(BenchmarkListEntry entry) {
        Map<String, List<String>> params = new TreeMap<>();
        entry.getParams().get().forEach((name, values) -> params.put(name, List.of(values)));
        return new BenchmarkSpec(
                entry.getUsername(),
                Mode.parse(entry.getMode().shortLabel()).orElseThrow(),
                parsed.getTimeUnit().orElse(entry.getTimeUnit().get()),
                entry.getOperationsPerInvocation().orElse(1)
                        * parsed.getOperationsPerInvocation().orElse(1),
                params);
    }

    /** JMH tells a {@code -p} only when asked for it by name, so it is asked about everything that looks like one. */
    private Map<String, List<String>> params() {
        Map<String, List<String>> params = new TreeMap<>();
        for (String arg : args) {
            Matcher param = PARAM.matcher(arg);
            if (param.matches() && parsed.getParameter(param.group(1)).hasValue()) {
                params.put(
                        param.group(1),
                        List.copyOf(parsed.getParameter(param.group(1)).get()));
            }
        }
        return params;
    }

    private List<Mode> modes() {
        return parsed.getBenchModes().stream()
                .flatMap(mode ->
                        Mode.parse(mode.shortLabel()).map(Stream::of).orElse(Stream.of(Mode.values()))) // or "all"
                .distinct()
                .sorted()
                .toList();
    }

    private int threads() {
        int asked = parsed.getThreads().orElse(1);
        int threads = asked == Threads.MAX ? Runtime.getRuntime().availableProcessors() : asked;
        int group = Math.max(parsed.getThreadGroups().orElse(new int[] {1})[0], 1);
        return (threads + group - 1) / group * group;
    }

    /** JMH's flags that bear on time, together with ours. */
    public RunSettings settings(boolean quick, @Nullable Duration time, @Nullable String baseline) {
        return new RunSettings(
                quick,
                time,
                parsed.getForkCount().orElse(null),
                forks() ? parsed.getWarmupForkCount().orElse(0) : 0,
                new RunSettings.IterationOverrides(
                        parsed.getWarmupIterations().orElse(null),
                        duration(parsed.getWarmupTime().orElse(null)),
                        parsed.getMeasurementIterations().orElse(null),
                        duration(parsed.getMeasurementTime().orElse(null))),
                duration(parsed.getTimeout().orElse(null)),
                Math.max(
                        parsed.getMeasurementBatchSize().orElse(1),
                        parsed.getWarmupBatchSize().orElse(1)),
                allowsTurns(),
                parsed.shouldFailOnError().orElse(false),
                baseline);
    }

    private static @Nullable Duration duration(@Nullable TimeValue time) {
        return time == null ? null : Duration.ofNanos(time.convertTo(NANOSECONDS));
    }

    public boolean forks() {
        return RunSettings.forks(parsed.getForkCount().orElse(null));
    }

    boolean profilesAllocation() {
        return parsed.getProfilers().stream()
                .anyMatch(profiler -> profiler.getKlass().matches("gc|.*\\.GCProfiler"));
    }

    /**
     * Whether forks can take short turns. Most profilers watch a whole iteration or a whole process, a forced collection
     * takes longer than many turns, and a bulk warm-up is JMH's to run.
     */
    private boolean allowsTurns() {
        boolean plainProfilers = parsed.getProfilers().stream()
                .allMatch(profiler ->
                        profiler.getKlass().equals("gc") && profiler.getOpts().isEmpty());
        return forks()
                && plainProfilers
                && !parsed.shouldDoGC().orElse(false)
                && !parsed.getWarmupMode().orElse(WarmupMode.INDI).isBulk();
    }

    /** The JVM that {@code -jvm} and {@code -jvmArgs…} make of the user's own. */
    public Jvm applyTo(Jvm users) {
        List<String> flags = new ArrayList<>(parsed.getJvmArgsPrepend().orElse(List.of()));
        flags.addAll(parsed.getJvmArgs().orElse(users.flags()));
        flags.addAll(parsed.getJvmArgsAppend().orElse(List.of()));
        return new Jvm(parsed.getJvm().orElse(users.java()), flags);
    }
}
