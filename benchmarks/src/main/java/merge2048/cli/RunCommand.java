package merge2048.cli;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.fork.Admission;
import merge2048.fork.JmhOptions;
import merge2048.fork.ProbedRuntime;
import merge2048.fork.Scoreboard;
import merge2048.fork.Tournament;
import merge2048.io.Names;
import merge2048.io.TextFile;
import merge2048.plan.Contestant;
import merge2048.plan.Fit;
import merge2048.plan.OwnBoards;
import merge2048.plan.Plan;
import merge2048.plan.Schedule;
import merge2048.plan.Selection;
import merge2048.plan.Task;
import merge2048.plugin.KernelCompiler;
import merge2048.plugin.KernelPath;
import merge2048.plugin.KernelSpec;
import merge2048.plugin.Roster;
import merge2048.process.JavaRuntime;
import merge2048.process.Jvm;
import merge2048.process.Machine;
import merge2048.process.MachineLock;
import merge2048.results.RunFact;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.options.Options;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Unmatched;

/** The command with no name: a benchmark run. Whatever can be refused is refused before the first fork. */
@Command(
        name = "benchmarks.jar",
        customSynopsis = {
            "java -jar benchmarks.jar [OPTIONS] [JMH's regex and flags]",
            "       java -jar benchmarks.jar COMMAND [--help]"
        },
        description = "Checks every 2048 merge kernel, times them in turns, and ranks them.",
        sortOptions = false,
        footerHeading = "Examples (-h lists JMH's flags; -f is the number of rounds):%n",
        footer = {
            "  java -jar benchmarks.jar -p kernel=swar,vector -p size=8,20 -f 10",
            "  java -jar benchmarks.jar PlayoutBenchmark --quick",
            "  echo 2 4 4 0 8 | java -jar benchmarks.jar solve --show-moves"
        })
final class RunCommand extends JarCommand {
    @Option(names = "--quick", description = "A short, rough run.")
    private boolean quick;

    @Option(names = "--cold", description = "Time the first search in a new JVM.")
    private boolean cold;

    @Option(names = "--boards", paramLabel = "FILE", description = "Time your boards in place of a workload.")
    private @Nullable String boards;

    @Option(names = "--kernel-path", paramLabel = "PATH", description = KernelCommand.PATH_HELP)
    private final List<String> kernelPaths = new ArrayList<>();

    @Option(names = "--runtime", paramLabel = "NAME=JVM", description = "Compete on this JVM: a JDK, flags, or both.")
    private final List<String> runtimeArguments = new ArrayList<>();

    @Option(names = "--baseline", paramLabel = "NAME", description = "Give ratios to this kernel, not to the leader.")
    private @Nullable String baseline;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    @Unmatched
    private final List<String> jmhArgs = new ArrayList<>();

    @Override
    int run(@Nullable ChildJvm child) throws IOException, InterruptedException {
        ChildJvm jvm = Objects.requireNonNull(child);
        JmhOptions options = parseJmhOptions();
        boolean lists = Listing.isAskedFor(options);
        Selection selection = lists ? options.listed() : options.selection(cold);
        List<ProbedRuntime> runtimes = runtimes(options, jvm);
        Admission admission = new Admission(jvm.scratch(), Terminal::say);
        Roster roster = roster(runtimes, admission, jvm.scratch());
        if (lists) {
            Listing.print(options, selection, roster);
            return 0;
        }
        List<Task> tasks = selection.tasks(roster, ownBoards());
        List<KernelSpec> kernels = selection.kernels(roster);
        String reference = baseline == null
                ? null
                : Names.pick("baseline", baseline, kernels, KernelSpec::name).name();
        if (!jvm.users().flags().contains(MachineLock.IGNORE)) {
            MachineLock.take(jvm.scratch().resolveSibling(""));
        }
        RunOutput output = new RunOutput(options, inputs());

        Map<Contestant, List<Fit>> fits = new LinkedHashMap<>();
        for (ProbedRuntime probed : runtimes) {
            String name = probed.runtime().name();
            output.status("checking the kernels against the rules" + (name.isEmpty() ? "" : " on " + name));
            fits.putAll(admission.admit(kernels, tasks, probed.runtime()));
        }
        Plan plan = Plan.of(tasks, fits, options.allowsTurns() ? Machine.memoryForForks() : 0);
        plan.skipped().forEach(reason -> Terminal.say("skipped: " + reason));

        if (options.allowsTurns()
                && plan.fields().stream()
                        .anyMatch(field ->
                                field.heatSize() == 1 && field.contestants().size() > 1)) {
            Terminal.warn("the memory holds too few forks for them to take turns, so the intervals will be wide");
        }

        Options jmh = options.parsed();
        Schedule schedule = Schedule.of(
                plan,
                jmh.getForkCount().orElse(null),
                options.wishes(),
                options.forks() ? jmh.getWarmupForkCount().orElse(0) : 0,
                quick);
        Scoreboard scoreboard = new Scoreboard(plan, facts(runtimes));
        Duration spent = Duration.ofMillis(ManagementFactory.getRuntimeMXBean().getUptime());
        boolean allWell = new Tournament(
                        plan, options, quick, scoreboard, output.openLog(), output.listenerFor(scoreboard))
                .run(schedule, spent);
        output.report(scoreboard, reference);
        return allWell ? 0 : 1;
    }

    private JmhOptions parseJmhOptions() {
        if (jmhArgs.stream().anyMatch(arg -> arg.matches("--kernels?(=.*)?"))) {
            throw new BadInputException("a run has no --kernel; name the kernels with -p kernel=NAME,NAME");
        }
        JmhOptions options = JmhOptions.parse(jmhArgs);
        options.parsed().getIncludes().stream()
                .filter(Main.COMMANDS::contains)
                .findFirst()
                .ifPresent(command -> {
                    throw new BadInputException("the command '" + command + "' must come before any option");
                });
        options.check();
        return options;
    }

    private List<ProbedRuntime> runtimes(JmhOptions options, ChildJvm child) throws IOException, InterruptedException {
        Jvm usual = options.applyTo(child.users());
        if (!options.forks() && !runtimeArguments.isEmpty()) {
            throw new BadInputException("--runtime needs forks, and -f 0 has none");
        }
        if (!options.forks() && !usual.equals(child.users())) {
            Terminal.warn("-f 0 starts no fork, so -jvm and -jvmArgs have no effect");
            usual = child.users();
        }
        List<ProbedRuntime> runtimes = new ArrayList<>();
        for (JavaRuntime runtime : JavaRuntime.parse(runtimeArguments, usual)) {
            runtimes.add(ProbedRuntime.of(runtime, child.scratch()));
        }
        return runtimes;
    }

    private Roster roster(List<ProbedRuntime> runtimes, Admission admission, Path scratch)
            throws IOException, InterruptedException {
        int oldest = runtimes.stream().mapToInt(ProbedRuntime::release).min().orElseThrow();
        KernelCompiler compiler = new KernelCompiler(scratch, oldest, Terminal::relay);
        List<KernelPath> paths =
                kernelPaths.stream().map(path -> KernelPath.of(path, compiler)).toList();
        return new Roster(admission.survey(paths, runtimes.get(0).runtime()));
    }

    private @Nullable OwnBoards ownBoards() {
        if (boards == null) {
            return null;
        }
        OwnBoards own = OwnBoards.of(Terminal.boards(List.of(boards)));
        for (int size : own.cutShort()) {
            int kept = Objects.requireNonNull(own.pools().get(size)).count();
            Terminal.warn(
                    TextFile.name(boards) + ": only the first " + kept + " boards of size " + size + " are timed");
        }
        return own;
    }

    /** The files that no output may replace. */
    private List<Path> inputs() {
        return Stream.concat(
                        kernelPaths.stream().map(KernelPath::pathOf),
                        Stream.ofNullable(boards).map(Path::of))
                .toList();
    }

    private Map<JavaRuntime, Map<RunFact, String>> facts(List<ProbedRuntime> runtimes) {
        String date = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        Map<JavaRuntime, Map<RunFact, String>> all = new HashMap<>();
        for (ProbedRuntime probed : runtimes) {
            Map<RunFact, String> facts = new EnumMap<>(probed.facts());
            facts.put(RunFact.DATE, date);
            facts.put(RunFact.PRESET, quick ? "quick" : "normal");
            all.put(probed.runtime(), facts);
        }
        return all;
    }
}
