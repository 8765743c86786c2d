package merge2048.timing;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.process.Jvm;
import merge2048.results.Job;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.ProfilerConfig;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.runner.options.WarmupMode;
import org.openjdk.jmh.util.Utils;

/** JMH's part of the command line. JMH parses it, and this class hands its values on as plain Java types. */
public final class JmhFlags {
    /** An argument that may be the value of a {@code -p}: {@code size=4}, {@code -psize=4} or {@code -p=size=4}. */
    private static final Pattern PARAM = Pattern.compile("(?:--?p=?)?(?<name>[^=]*)=.*", Pattern.DOTALL);

    /**
     * How many iterations, and how long each is: {@code -wi} and {@code -w} for the warm-up, {@code -i} and {@code -r}
     * for the measurement.
     */
    record Iterations(Optional<Integer> count, Optional<Duration> time) {
        boolean isGiven() {
            return count.isPresent() || time.isPresent();
        }
    }

    private final List<String> args;
    private final CommandLineOptions parsed;

    public JmhFlags(List<String> args) {
        this.args = args;
        try {
            parsed = new CommandLineOptions(args.toArray(String[]::new));
            Stream.of(parsed.getIncludes(), parsed.getExcludes())
                    .flatMap(List::stream)
                    .forEach(Pattern::compile);
        } catch (CommandLineOptionException e) {
            throw new BadInputException(e.getMessage() + " (--help lists our options, and -h JMH's)");
        } catch (PatternSyntaxException e) {
            throw new BadInputException("'" + e.getPattern() + "' is not a regular expression: " + e.getDescription());
        }
        if (!parsed.getWarmupIncludes().isEmpty()) {
            throw new BadInputException(
                    "-wmb cannot work: JMH gives a warm-up benchmark no parameters, and all of ours need them");
        }
        if (parsed.getThreadGroups().orElse(new int[0]).length > 1) {
            throw new BadInputException("-tg takes one number here, since no benchmark is a group of methods");
        }
    }

    List<String> args() {
        return args;
    }

    /** The first of the given flags that our runner does not support. If there is one, JMH itself times the whole run. */
    public Optional<String> firstUnsupportedFlag() {
        Map<String, Boolean> unsupported = new LinkedHashMap<>();
        for (ProfilerConfig profiler : parsed.getProfilers()) {
            unsupported.put("-prof " + profiler.getKlass(), !profiler.equals(new ProfilerConfig("gc")));
        }
        unsupported.put("-f 0", !startsForks());
        unsupported.put("-bm", !parsed.getBenchModes().isEmpty());
        unsupported.put("-t", parsed.getThreads().hasValue());
        unsupported.put("-tg", parsed.getThreadGroups().hasValue());
        unsupported.put("-bs", parsed.getMeasurementBatchSize().hasValue());
        unsupported.put("-opi", parsed.getOperationsPerInvocation().hasValue());
        unsupported.put("-gc", parsed.shouldDoGC().hasValue());
        unsupported.put("-si", parsed.shouldSyncIterations().hasValue());
        unsupported.put("-wbs", parsed.getWarmupBatchSize().hasValue());
        unsupported.put("-wf", parsed.getWarmupForkCount().hasValue());
        unsupported.put("-wm", parsed.getWarmupMode().hasValue());
        unsupported.put("-o", parsed.getOutput().hasValue());
        unsupported.put("-v", parsed.verbosity().hasValue() && !isSilent());
        unsupported.put("-rf text", resultFormat().equals(Optional.of(ResultFormatType.TEXT)));
        unsupported.put("-rf latex", resultFormat().equals(Optional.of(ResultFormatType.LATEX)));
        return firstOf(unsupported);
    }

    /** The first of the given flags that would spoil {@code --cold}, since the timed search would not be its JVM's first work. */
    Optional<String> firstUnfitForCold() {
        Map<String, Boolean> spoilsCold = new LinkedHashMap<>();
        spoilsCold.put("-f 0", !startsForks());
        spoilsCold.put("-bm", parsed.getBenchModes().stream().anyMatch(mode -> mode != Mode.SingleShotTime));
        spoilsCold.put("-t", parsed.getThreads().orElse(1) != 1);
        spoilsCold.put("-tg", parsed.getThreadGroups().hasValue());
        spoilsCold.put("-bs", hasBatches());
        spoilsCold.put("-wm", parsed.getWarmupMode().orElse(WarmupMode.INDI).isBulk());
        return firstOf(spoilsCold);
    }

    private static Optional<String> firstOf(Map<String, Boolean> isGiven) {
        return isGiven.keySet().stream().filter(isGiven::get).findFirst();
    }

    /** What {@code -h}, one of the {@code -l…} flags or a profiler's {@code help} prints in place of a run. */
    public Optional<String> listing() throws IOException {
        return JmhListing.of(parsed);
    }

    /** The patterns that choose the benchmarks. */
    List<String> includes() {
        return parsed.getIncludes();
    }

    List<String> excludes() {
        return parsed.getExcludes();
    }

    /**
     * The values of every {@code -p}, by name. JMH cannot list the names, so it is asked about each argument of the
     * form NAME=VALUE.
     */
    Map<String, List<String>> params() {
        Map<String, List<String>> params = new TreeMap<>();
        for (String arg : args) {
            Matcher param = PARAM.matcher(arg);
            if (param.matches() && parsed.getParameter(param.group("name")).hasValue()) {
                String name = param.group("name");
                List<String> values = List.copyOf(parsed.getParameter(name).get());
                if (values.isEmpty()) {
                    throw new BadInputException("-p " + name + " has no value");
                }
                params.put(name, values);
            }
        }
        return params;
    }

    Optional<Integer> forks() {
        return value(parsed.getForkCount());
    }

    /** False with {@code -f 0}. */
    boolean startsForks() {
        return forks().orElse(1) > 0;
    }

    Iterations warmUp() {
        return new Iterations(value(parsed.getWarmupIterations()), duration(parsed.getWarmupTime()));
    }

    Iterations measurement() {
        return new Iterations(value(parsed.getMeasurementIterations()), duration(parsed.getMeasurementTime()));
    }

    /** Whether {@code -bs} or {@code -wbs} makes one operation of many calls. */
    boolean hasBatches() {
        return batchSize() > 1 || parsed.getWarmupBatchSize().orElse(1) > 1;
    }

    /** What JMH makes of a job: one for each mode of {@code -bm}, with the threads of {@code -t} and {@code -tg}. */
    List<Job> inEachMode(Job job) {
        Collection<Mode> modes = parsed.getBenchModes().isEmpty() ? List.of(job.mode()) : parsed.getBenchModes();
        int asked = parsed.getThreads().orElse(1);
        int threads = asked == Threads.MAX ? Runtime.getRuntime().availableProcessors() : asked;
        int inWholeGroups =
                Utils.roundUp(threads, Utils.sum(parsed.getThreadGroups().orElse(new int[] {1})));
        return Stream.of(Mode.values())
                .filter(mode -> mode != Mode.All && (modes.contains(mode) || modes.contains(Mode.All)))
                .map(mode -> new Job(job.benchmark(), mode, inWholeGroups, job.params()))
                .toList();
    }

    int batchSize() {
        return parsed.getMeasurementBatchSize().orElse(1);
    }

    Optional<Integer> operationsPerCall() {
        return value(parsed.getOperationsPerInvocation());
    }

    Optional<Duration> timeout() {
        return duration(parsed.getTimeout());
    }

    Optional<TimeUnit> timeUnit() {
        return value(parsed.getTimeUnit());
    }

    boolean failsOnError() {
        return parsed.shouldFailOnError().orElse(false);
    }

    boolean hasProfiler() {
        return !parsed.getProfilers().isEmpty();
    }

    public boolean isSilent() {
        return parsed.verbosity().orElse(VerboseMode.NORMAL) == VerboseMode.SILENT;
    }

    public Optional<Path> resultFile() {
        return value(parsed.getResult()).map(Path::of);
    }

    public Optional<ResultFormatType> resultFormat() {
        return value(parsed.getResultFormat());
    }

    public Optional<Path> logFile() {
        return value(parsed.getOutput()).map(Path::of);
    }

    /**
     * The JVM for the forks: the one that the user started, changed by {@code -jvm} and {@code -jvmArgs…}. With
     * {@code -f 0}, JMH ignores those flags.
     */
    Jvm jvmOfForks(Jvm started) {
        List<String> flags = new ArrayList<>(parsed.getJvmArgsPrepend().orElse(List.of()));
        flags.addAll(parsed.getJvmArgs().orElse(started.flags()));
        flags.addAll(parsed.getJvmArgsAppend().orElse(List.of()));
        return startsForks() ? new Jvm(parsed.getJvm().orElse(started.java()), flags) : started;
    }

    private static <T> Optional<T> value(org.openjdk.jmh.util.Optional<T> flag) {
        return flag.hasValue() ? Optional.of(flag.get()) : Optional.empty();
    }

    private static Optional<Duration> duration(org.openjdk.jmh.util.Optional<TimeValue> flag) {
        return value(flag).map(time -> Duration.ofNanos(time.convertTo(NANOSECONDS)));
    }
}
