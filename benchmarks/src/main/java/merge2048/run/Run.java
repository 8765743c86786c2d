package merge2048.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import merge2048.board.BadInputException;
import merge2048.input.Contestants;
import merge2048.input.Failure;
import merge2048.input.Pool;
import merge2048.input.TextInput;
import merge2048.report.Format;
import merge2048.results.OutputFile;
import merge2048.stats.Analysis;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * A benchmark run from start to verdict.
 *
 * @param mainClass the program that has the command {@code verify}
 */
public record Run(
        String mainClass,
        List<String> jmhArgs,
        boolean quick,
        List<Path> kernelPaths,
        @Nullable String boards) {
    private static final int QUICK_ROUNDS = 3;

    /** Returns the exit code. Whatever can be refused is refused before the first fork. */
    public int start() throws IOException, InterruptedException {
        JmhOptions options = JmhOptions.parse(jmhArgs);
        Options jmh = options.parsed();
        if (Listing.isAskedFor(options.parsed())) {
            Listing.print(
                    options, Contestants.load(kernelPaths, Runtime.version().feature()));
            return 0;
        }
        options.checkProfilers();
        Machine machine = Machine.probe(jmh);
        Contestants contestants = Contestants.load(kernelPaths, machine.release());
        List<String> notes = new ArrayList<>();
        Pool.Own own = boards == null ? null : Pool.adopt(boards, warning -> notes.add("warning: " + warning));
        Plan plan = Plan.of(options, contestants, own, notes::add);
        MachineLock.take();
        List<Path> taken = new ArrayList<>(kernelPaths);
        taken.add(Path.of(boards == null ? "-" : boards));
        if (jmh.getOutput().hasValue()) {
            taken.add(OutputFile.at(Path.of(jmh.getOutput().get()), taken).path());
        }
        Destination destination = Destination.of(jmh, taken);
        notes.forEach(Terminal::say);

        boolean silent = jmh.verbosity().orElse(VerboseMode.NORMAL) == VerboseMode.SILENT;
        verify(plan, machine.jvm(), contestants, silent);
        Tally tally = new Tally(plan, machine.facts(), quick);
        Forker forker = new Forker(options, informed(machine.jvm(), contestants), quick, log(jmh));
        int usual = options.timed().iterator().next().getForks().get();
        int rounds = Math.max(jmh.getForkCount().orElse(quick ? QUICK_ROUNDS : usual), 1);
        boolean allWell = new Rounds(plan, forker, tally, destination)
                .run(rounds, jmh.shouldFailOnError().orElse(false), silent);
        if (tally.count() > 0) {
            report(tally, destination, !jmh.getProfilers().isEmpty());
        } else if (allWell) {
            throw new BadInputException("nothing was timed: every kernel was skipped");
        }
        return allWell ? 0 : 1;
    }

    /** The wide check, in a JVM like the forks'. */
    private void verify(Plan plan, Jvm jvm, Contestants contestants, boolean silent) throws InterruptedException {
        List<String> kernels =
                plan.entries().stream().map(Entry::kernel).distinct().toList();
        if (!silent) {
            Terminal.status("checking against the rules: " + String.join(", ", kernels));
        }
        List<String> args = new ArrayList<>(List.of("verify", "--kernel=" + String.join(",", kernels)));
        contestants.classPath().forEach(path -> args.add("--kernel-path=" + path));
        Jvm.Outcome check = Child.marked(jvm).run(mainClass, args);
        if (check.exit() != 0) {
            check.output()
                    .lines()
                    .filter(line -> !line.endsWith(": ok") && !line.startsWith("\t"))
                    .forEach(Terminal::say);
            throw new Failure("nothing was timed, because the check against the rules failed");
        }
    }

    /** Tells forks where the user's kernels and boards are; with {@code -f 0}, this JVM is the fork. */
    private static Jvm informed(Jvm jvm, Contestants contestants) {
        String kernels =
                contestants.classPath().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        System.setProperty(Contestants.PROPERTY, kernels);
        return jvm.with(Contestants.PROPERTY, kernels).with(Pool.PROPERTY, System.getProperty(Pool.PROPERTY, ""));
    }

    /** JMH's full log goes to the file of {@code -o}, or with {@code -v} to standard error. */
    private static PrintStream log(Options jmh) {
        OutputStream sink = jmh.verbosity().hasValue() ? System.err : OutputStream.nullOutputStream();
        if (jmh.getOutput().hasValue()) {
            Path file = Path.of(jmh.getOutput().get());
            try {
                sink = Files.newOutputStream(file);
            } catch (IOException e) {
                throw TextInput.cannot("write", file, e);
            }
        } else if (jmh.verbosity().hasValue()) {
            System.setProperty(Terminal.PROPERTY, "false"); // the log would run into a status line
        }
        return new PrintStream(new IncubatorFilter(sink), true, UTF_8);
    }

    private static void report(Tally tally, Destination destination, boolean profiled) {
        Analysis analysis = Analysis.of(List.of(tally.file(destination.name())));
        destination.savePage(analysis);
        analysis.warnings().forEach(Terminal::warn);
        Terminal.say("saved " + destination.paths(true));
        Terminal.say("");
        Terminal.beforeResults(true);
        System.out.print((profiled ? tally.profiles() + "\n" : "") + Format.TEXT.render(analysis));
    }
}
