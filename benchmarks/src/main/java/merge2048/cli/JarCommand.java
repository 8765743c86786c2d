package merge2048.cli;

import java.io.IOException;
import java.util.List;
import merge2048.board.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** A command, whose fields picocli fills from the arguments. */
abstract class JarCommand {
    @Option(names = "--help", usageHelp = true, order = 99, description = "Show this help.")
    boolean help;

    /** Whether it must run in a {@link SecondJvm}. */
    boolean needsSecondJvm() throws IOException {
        return false;
    }

    /** Returns the exit code. {@code secondJvm} is null in the JVM that the user started. */
    abstract int run(@Nullable SecondJvm secondJvm) throws IOException, InterruptedException;

    /** Fills the fields. Returns false if the arguments ask for help, which is then printed. */
    boolean parse(List<String> args) {
        CommandLine parser = new CommandLine(this).setExpandAtFiles(false).setPosixClusteredShortOptionsAllowed(false);
        try {
            parser.parseArgs(args.toArray(String[]::new));
        } catch (UnmatchedArgumentException e) {
            List<String> similar = e.getSuggestions();
            String hint = similar.isEmpty() ? "--help lists the options" : "did you mean " + similar.get(0) + "?";
            if (args.contains("--program") && !e.isUnknownOption()) {
                hint = "put a command in quotes, as in --program \"python3 a.py\"";
            }
            String kind = e.isUnknownOption() ? "unknown option '" : "unexpected argument '";
            throw new BadInputException(kind + e.getUnmatched().get(0) + "'; " + hint);
        } catch (ParameterException e) {
            throw new BadInputException(String.valueOf(e.getMessage()));
        }
        if (help) {
            prepareHelp(parser);
            Terminal.print(parser.getUsageMessage(CommandLine.Help.Ansi.OFF));
        }
        return !help;
    }

    void prepareHelp(CommandLine parser) {
        parser.setCommandName("benchmarks.jar " + parser.getCommandName());
    }
}
