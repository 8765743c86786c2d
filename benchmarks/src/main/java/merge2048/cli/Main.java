package merge2048.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import merge2048.board.BadInputException;
import merge2048.input.Failure;
import merge2048.run.Child;
import merge2048.run.Run;
import merge2048.run.Terminal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Unmatched;

/** The entry point, and the command with no name: a benchmark run. */
@Command(
        name = "benchmarks.jar",
        customSynopsis = {
            "java -jar benchmarks.jar [OPTIONS] [JMH's regex and flags]",
            "       java -jar benchmarks.jar COMMAND [--help]"
        },
        description = "Checks every 2048 merge kernel, times each in rounds, and names the fastest.",
        sortOptions = false,
        subcommands = {
            CompareCommand.class,
            SolveCommand.class,
            MoveCommand.class,
            VerifyCommand.class,
            KernelsCommand.class
        },
        footerHeading = "Examples (-h lists JMH's flags; -f is the number of rounds):%n",
        footer = {
            "  java -jar benchmarks.jar -p kernel=swar,vector -p size=8,20 -f 10",
            "  java -jar benchmarks.jar MoveBenchmark --quick",
            "  java -jar benchmarks.jar compare before.csv after.csv",
            "  echo 2 4 4 0 8 | java -jar benchmarks.jar solve --show-moves"
        })
public final class Main implements Callable<Integer> {
    @Option(names = "--quick", description = "A short, rough run.")
    private boolean quick;

    @Option(names = "--boards", paramLabel = "FILE", description = "Time your boards in place of a workload.")
    private @Nullable String boards;

    @Mixin
    private final KernelPaths kernels = new KernelPaths();

    @Option(names = "--help", usageHelp = true, scope = ScopeType.INHERIT, description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    @Unmatched
    private final List<String> jmhArgs = new ArrayList<>();

    public static void main(String[] args) {
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
        if (Child.isThisJvm()) {
            Child.followParent();
        }
        CommandLine commands = new CommandLine(new Main())
                .setExpandAtFiles(false)
                .setPosixClusteredShortOptionsAllowed(false)
                .setExecutionStrategy(Main::execute)
                .setParameterExceptionHandler((e, given) -> fail(2, e.getMessage()))
                .setExecutionExceptionHandler((e, command, parsed) -> exitCode(e));
        commands.getCommandSpec().version("merge2048 " + Main.class.getPackage().getImplementationVersion());
        try {
            int exit = commands.execute(args);
            System.exit(exit == 0 && System.out.checkError() ? fail(1, "cannot write to standard output") : exit);
        } catch (OutOfMemoryError e) {
            System.exit(fail(2, "the input is too large for this JVM's memory; give it more with -Xmx"));
        }
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        return new Run(Main.class.getName(), jmhArgs, quick, kernels.paths, boards).start();
    }

    private static int execute(ParseResult parsed) {
        Integer helped = CommandLine.executeHelpRequest(parsed);
        if (helped != null) {
            return helped;
        }
        ParseResult last = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
        if (parsed.hasSubcommand()
                && !parsed.originalArgs().get(0).equals(last.commandSpec().name())) {
            return fail(2, "the command '" + last.commandSpec().name() + "' must come before any option");
        }
        Object command = last.commandSpec().userObject();
        boolean needsFlags = command instanceof Main
                || (command instanceof KernelCommand kernelCommand && kernelCommand.needsChild());
        return needsFlags && !Child.isThisJvm()
                ? Child.start(Main.class.getName(), parsed.originalArgs(), true).await()
                : new CommandLine.RunLast().execute(parsed);
    }

    private static int exitCode(Exception e) throws Exception {
        if (e instanceof BadInputException || e instanceof InvalidPathException || e instanceof UncheckedIOException) {
            return fail(2, e.getMessage());
        }
        if (e instanceof Failure) {
            return fail(1, e.getMessage());
        }
        if (e instanceof InterruptedException) {
            return 130;
        }
        throw e;
    }

    private static int fail(int exit, @Nullable String message) {
        Terminal.say("error: " + message);
        return exit;
    }
}
