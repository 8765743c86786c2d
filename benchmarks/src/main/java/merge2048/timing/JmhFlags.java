package merge2048.timing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import merge2048.board.BadInputException;
import merge2048.process.Jvm;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.ProfilerConfig;
import org.openjdk.jmh.runner.options.VerboseMode;

/** JMH's part of the command line, parsed by JMH. This is the one place that decides who times a run. */
public record JmhFlags(List<String> args, CommandLineOptions parsed) {
    /** An argument that may be the value of a {@code -p}, with or without that in front. */
    private static final Pattern PARAM = Pattern.compile("(?:--?p=?)?([^=]*)=.*", Pattern.DOTALL);

    public static JmhFlags parse(List<String> args) {
        try {
            return new JmhFlags(args, new CommandLineOptions(args.toArray(String[]::new)));
        } catch (CommandLineOptionException e) {
            throw new BadInputException(e.getMessage() + " (--help lists our options, and -h JMH's)");
        }
    }

    /** The first flag that our runner does not own. With one, the whole run goes to JMH itself. */
    public Optional<String> notOurs() {
        Map<String, Boolean> given = new LinkedHashMap<>();
        for (ProfilerConfig profiler : parsed.getProfilers()) {
            given.put("-prof " + profiler.getKlass(), !profiler.equals(new ProfilerConfig("gc")));
        }
        given.put("-f 0", !forks());
        given.put("-bm", !parsed.getBenchModes().isEmpty());
        given.put("-t", parsed.getThreads().hasValue());
        given.put("-tg", parsed.getThreadGroups().hasValue());
        given.put("-bs", parsed.getMeasurementBatchSize().hasValue());
        given.put("-opi", parsed.getOperationsPerInvocation().hasValue());
        given.put("-gc", parsed.shouldDoGC().hasValue());
        given.put("-si", parsed.shouldSyncIterations().hasValue());
        given.put("-wbs", parsed.getWarmupBatchSize().hasValue());
        given.put("-wf", parsed.getWarmupForkCount().hasValue());
        given.put("-wm", parsed.getWarmupMode().hasValue());
        given.put("-wmb", !parsed.getWarmupIncludes().isEmpty());
        given.put("-o", parsed.getOutput().hasValue());
        given.put("-v", parsed.verbosity().orElse(VerboseMode.SILENT) != VerboseMode.SILENT);
        given.put("-rf text", format() == ResultFormatType.TEXT);
        given.put("-rf latex", format() == ResultFormatType.LATEX);
        return given.keySet().stream().filter(given::get).findFirst();
    }

    /** False with {@code -f 0}. */
    boolean forks() {
        return parsed.getForkCount().orElse(1) > 0;
    }

    public ResultFormatType format() {
        return parsed.getResultFormat().orElse(ResultFormatType.CSV);
    }

    /** What {@code -h} or one of the {@code -l…} flags prints in place of a run. */
    public Optional<String> listing() throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        PrintStream usual = System.out;
        System.setOut(new PrintStream(text, true, UTF_8)); // JMH prints some of its lists nowhere else
        Runner runner = new Runner(parsed, OutputFormatFactory.createFormatInstance(System.out, VerboseMode.NORMAL));
        if (parsed.shouldHelp()) {
            parsed.showHelp();
        } else if (parsed.shouldList()) {
            runner.list();
        } else if (parsed.shouldListWithParams()) {
            runner.listWithParams(parsed);
        } else if (parsed.shouldListProfilers()) {
            parsed.listProfilers();
        } else if (parsed.shouldListResultFormats()) {
            parsed.listResultFormats();
        }
        System.setOut(usual);
        return text.size() == 0 ? Optional.empty() : Optional.of(text.toString(UTF_8));
    }

    /** The benchmarks that these patterns pick and {@code -e} leaves. */
    List<BenchmarkListEntry> find(List<String> patterns) {
        try {
            OutputFormat silent = OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT);
            return new ArrayList<>(BenchmarkList.defaultList().find(silent, patterns, parsed.getExcludes()));
        } catch (PatternSyntaxException e) {
            throw new BadInputException("'" + e.getPattern() + "' is not a regular expression: " + e.getDescription());
        }
    }

    /** Every {@code -p}. JMH tells one only when asked for it by name, so it is asked about all that look like one. */
    Map<String, List<String>> params() {
        Map<String, List<String>> params = new TreeMap<>();
        for (String arg : args) {
            Matcher param = PARAM.matcher(arg);
            String name = param.matches() ? param.group(1) : "";
            if (parsed.getParameter(name).hasValue()) {
                params.put(name, List.copyOf(parsed.getParameter(name).get()));
            }
            if (List.of().equals(params.get(name))) {
                throw new BadInputException("-p " + name + " has no value");
            }
        }
        return params;
    }

    /** The JVM that {@code -jvm} and {@code -jvmArgs…} make of the user's own. As in JMH, they apply only to forks. */
    Jvm applyTo(Jvm users) {
        List<String> flags = new ArrayList<>(parsed.getJvmArgsPrepend().orElse(List.of()));
        flags.addAll(parsed.getJvmArgs().orElse(users.flags()));
        flags.addAll(parsed.getJvmArgsAppend().orElse(List.of()));
        return forks() ? new Jvm(parsed.getJvm().orElse(users.java()), flags) : users;
    }
}
