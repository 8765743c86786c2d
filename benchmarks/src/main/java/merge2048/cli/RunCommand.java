package merge2048.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.errors.Failure;
import merge2048.process.MachineLock;
import merge2048.results.Run;
import merge2048.results.files.RunFiles;
import merge2048.timing.HandOver;
import merge2048.timing.Host;
import merge2048.timing.JmhFlags;
import merge2048.timing.JmhHost;
import merge2048.timing.Plan;
import merge2048.timing.Planner;
import merge2048.timing.Request;
import merge2048.timing.Scheduler;
import merge2048.timing.Scoreboard;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Unmatched;

/** The command with no name: a benchmark run. Whatever can be refused is refused before the first fork. */
@Command(
        name = "benchmarks.jar",
        customSynopsis = {
            "java -jar benchmarks.jar [OPTIONS] [BENCHMARK] [JMH's flags]",
            "       java -jar benchmarks.jar COMMAND [--help] | --version"
        },
        description = "Checks the 2048 merge kernels, times them in short turns, and ranks them.",
        sortOptions = false,
        footerHeading = "Benchmarks (a part of the name will do):%n",
        footer = {
            "  SearchBenchmark      The search for the largest tile; the default.",
            "  LookaheadBenchmark   A game's AI: copy a position, move, and rate it.",
            "  PlayoutBenchmark     One step of a random game.",
            "  MoveBenchmark        One move alone.",
            "  ColdBenchmark        What --cold times.",
            "  ProgramBenchmark     What --program times.",
            "JMH's flags (-h lists them all; -f is the number of rounds):",
            "  -p NAME=A,B   Set kernel, size, depth, workload, search, rating or seed.",
            "  -rff FILE     Save the results here, in place of results/.",
            "Example: java -jar benchmarks.jar -p kernel=swar,vector -p size=8,20 --time 30s"
        })
final class RunCommand extends JarCommand {
    @Option(names = "--quick", description = "A short, rough run.")
    private boolean quick;

    @Option(
            names = "--time",
            paramLabel = "DURATION",
            description = "Settle ties, and end within this time, such as 5m.")
    private @Nullable String time;

    @Option(names = "--continue", paramLabel = "FILE", description = "Add rounds to a run; give its options again.")
    private @Nullable String continued;

    @Option(names = "--cold", description = "Time the first search in a new JVM.")
    private boolean cold;

    @Option(names = "--boards", paramLabel = "FILE", description = "Time your boards in place of a workload.")
    private @Nullable String boards;

    @Option(names = "--kernel-path", paramLabel = "PATH", description = KernelCommand.PATH_HELP)
    private List<String> paths = new ArrayList<>();

    @Option(
            names = "--program",
            paramLabel = "PROGRAM",
            description = "Time a whole program: [LABEL=] a file or command.")
    private List<String> programs = new ArrayList<>();

    @Option(names = "--runtime", paramLabel = "NAME=JVM", description = "Compete on this JVM: a JDK, flags, or both.")
    private List<String> runtimes = new ArrayList<>();

    @Option(names = "--baseline", paramLabel = "NAME", description = "Give ratios to this kernel, not to the leader.")
    private @Nullable String baseline;

    @Unmatched
    private List<String> jmhArgs = new ArrayList<>();

    /** A run needs JVM flags of its own, which the JVM that the user started does not have. */
    @Override
    boolean needsSecondJvm() {
        return true;
    }

    @Override
    void prepareHelp(CommandLine parser) {
        Main.COMMANDS.forEach(other -> parser.addSubcommand(Main.command(other)));
    }

    @Override
    int run(@Nullable SecondJvm secondJvm) throws IOException, InterruptedException {
        SecondJvm jvm = requireNonNull(secondJvm);
        Request request = request();
        Optional<String> listing = request.jmh().listing();
        if (listing.isPresent()) {
            Terminal.print(listing.get());
            return 0;
        }
        Planner planner = new Planner(request, jvm.firstJvm(), jvm.scratch(), Terminal::relay);
        Path sharedTemporaryFolder = requireNonNull(jvm.scratch().getParent());
        MachineLock.take(sharedTemporaryFolder, jvm.firstJvm());
        RunOutput output = new RunOutput(request);
        Plan plan = planner.plan(request.jmh().isSilent() ? unseen -> {} : Terminal::status);
        Run run;
        try {
            run = request.inRounds() ? playRounds(plan, jvm.scratch(), output) : handOver(plan, jvm.scratch(), output);
        } catch (InterruptedException | IOException | UncheckedIOException | Failure e) {
            output.saveStopped();
            throw e;
        }
        boolean completeAndSaved = output.saveAndReport(
                run,
                RepeatCommand.of(jvm.firstJvm(), jvm.args()),
                analysis -> GameAdvice.of(analysis, plan::movesBatches, paths));
        return completeAndSaved ? 0 : 1;
    }

    private Request request() {
        if (jmhArgs.stream().anyMatch(arg -> arg.matches("--kernels?(=.*)?"))) {
            throw new BadInputException("a run has no --kernel; name the kernels with -p kernel=NAME,NAME");
        }
        JmhFlags jmh = new JmhFlags(jmhArgs);
        Duration limit = time == null ? null : Durations.parse(time);
        Run saved = continued == null ? null : RunFiles.readToContinue(continued);
        List<Board> given = new ArrayList<>();
        if (boards != null) {
            Terminal.boards(List.of(boards)).forEachRemaining(given::add);
        }
        return new Request(jmh, subject(), new Request.Length(quick, limit, saved), runtimes, given, baseline);
    }

    private Request.Subject subject() {
        if (programs.isEmpty()) {
            return new Request.KernelRun(paths, cold);
        }
        if (cold || !paths.isEmpty() || !runtimes.isEmpty()) {
            throw new BadInputException(
                    "--program times whole processes, and does not go with --cold, --kernel-path or --runtime");
        }
        return new Request.ProgramRun(programs);
    }

    private static Run playRounds(Plan plan, Path scratch, RunOutput output) throws IOException, InterruptedException {
        Scoreboard scoreboard = new Scoreboard(plan, output.name());
        Host host = new JmhHost(plan, scratch, Terminal::say);
        Scheduler scheduler = new Scheduler(plan, scoreboard, host);
        try (RunProgress progress = new RunProgress(plan, scheduler, host)) {
            for (Optional<Scheduler.Step> step = scheduler.next(); step.isPresent(); step = scheduler.next()) {
                progress.starting(step.get(), scoreboard::analysis);
                progress.finished(step.get(), scheduler.play());
                output.saveSoFar(scoreboard.soFar(), Map.of());
            }
        }
        return scoreboard.finalRun();
    }

    private static Run handOver(Plan plan, Path scratch, RunOutput output) throws IOException, InterruptedException {
        String flag = plan.request().jmh().firstUnsupportedFlag().orElseThrow();
        Terminal.say(
                "JMH itself takes over, because of " + flag + "; it times the kernels one after another, not in turns");
        return new HandOver(plan, scratch, output.log()::add, Terminal::error)
                .timeAll(output.name(), output::saveSoFar);
    }
}
