package merge2048.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import merge2048.board.BadInputException;
import merge2048.errors.Failure;
import org.jspecify.annotations.Nullable;

/** The entry point. The first argument names a command, or else the program is a benchmark run. */
public final class Main {
    static final List<String> COMMANDS = List.of("compare", "solve", "move", "verify", "kernels", "boards");

    /** As a shell reports a program that a signal has ended. */
    private static final int EXIT_ON_CTRL_C = 130;

    private static final int EXIT_ON_CLOSED_PIPE = 141;

    private Main() {}

    public static void main(String[] args) {
        System.exit(run(List.of(args), null));
    }

    /** Returns the exit code. {@code secondJvm} is null in the JVM that the user started. */
    static int run(List<String> args, @Nullable SecondJvm secondJvm) {
        Terminal.takeOverStreams();
        try {
            return dispatch(args, secondJvm);
        } catch (BadInputException | UncheckedIOException | IOException e) {
            return fail(2, e.getMessage());
        } catch (InvalidPathException e) {
            return fail(2, e.getMessage() + (e.getInput().contains("\uFFFD") ? "; set LC_ALL=C.UTF-8" : ""));
        } catch (Failure e) {
            return fail(1, e.getMessage());
        } catch (Terminal.ClosedPipe e) {
            return EXIT_ON_CLOSED_PIPE;
        } catch (InterruptedException e) {
            return EXIT_ON_CTRL_C;
        } catch (OutOfMemoryError e) {
            return fail(2, "the input is too large for this JVM's memory; give it more with -Xmx");
        } finally {
            Terminal.clear();
        }
    }

    private static int dispatch(List<String> args, @Nullable SecondJvm secondJvm)
            throws IOException, InterruptedException {
        if (args.equals(List.of("--version"))) {
            Terminal.print("merge2048 " + Main.class.getPackage().getImplementationVersion() + "\n");
            return 0;
        }
        boolean isRun = isRun(args);
        if (isRun && secondJvm == null && !args.contains("--help")) {
            return Relaunch.forRun(args); // at once, since parsing takes a tenth of a second
        }
        JarCommand command = isRun ? new RunCommand() : command(args.get(0));
        if (!command.parse(isRun ? args : args.subList(1, args.size()))) {
            return 0;
        }
        if (secondJvm == null && command.needsSecondJvm()) {
            return isRun ? Relaunch.forRun(args) : Relaunch.withVectorModule(args);
        }
        return command.run(secondJvm);
    }

    static JarCommand command(String name) {
        return switch (name) {
            case "compare" -> new CompareCommand();
            case "solve" -> new SolveCommand();
            case "move" -> new MoveCommand();
            case "verify" -> new VerifyCommand();
            case "kernels" -> new KernelsCommand();
            case "boards" -> new BoardsCommand();
            default -> throw new IllegalArgumentException(name);
        };
    }

    static boolean isRun(List<String> args) {
        return args.isEmpty() || !COMMANDS.contains(args.get(0));
    }

    private static int fail(int exit, @Nullable String message) {
        Terminal.say("error: " + message);
        return exit;
    }
}
