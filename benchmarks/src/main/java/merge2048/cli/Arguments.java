package merge2048.cli;

import java.util.List;
import merge2048.board.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses a command's arguments with picocli, and prints its help. */
final class Arguments {
    private Arguments() {}

    /** The command with its fields filled; or null if the arguments asked for help, which is then printed. */
    static @Nullable JarCommand parse(String name, List<String> args) {
        JarCommand command = command(name);
        CommandLine parser =
                new CommandLine(command).setExpandAtFiles(false).setPosixClusteredShortOptionsAllowed(false);
        try {
            parser.parseArgs(args.toArray(String[]::new));
        } catch (UnmatchedArgumentException e) {
            String usual = args.contains("--program") && !e.isUnknownOption()
                    ? "put a command in quotes, as in --program \"python3 a.py\""
                    : "--help lists the options";
            String hint = e.getSuggestions().isEmpty()
                    ? usual
                    : "did you mean " + e.getSuggestions().get(0) + "?";
            String kind = e.isUnknownOption() ? "unknown option '" : "unexpected argument '";
            throw new BadInputException(kind + e.getUnmatched().get(0) + "'; " + hint);
        } catch (ParameterException e) {
            throw new BadInputException("" + e.getMessage());
        }
        if (parser.isVersionHelpRequested()) {
            Terminal.print("merge2048 " + Main.class.getPackage().getImplementationVersion() + "\n");
        } else if (parser.isUsageHelpRequested()) {
            if (command instanceof RunCommand) {
                Main.COMMANDS.forEach(other -> parser.addSubcommand(command(other)));
            } else {
                parser.setCommandName("benchmarks.jar " + parser.getCommandName());
            }
            Terminal.print(parser.getUsageMessage(CommandLine.Help.Ansi.OFF));
        }
        return parser.isVersionHelpRequested() || parser.isUsageHelpRequested() ? null : command;
    }

    private static JarCommand command(String name) {
        return switch (name) {
            case "compare" -> new CompareCommand();
            case "solve" -> new SolveCommand();
            case "move" -> new MoveCommand();
            case "verify" -> new VerifyCommand();
            case "kernels" -> new KernelsCommand();
            case "boards" -> new BoardsCommand();
            default -> new RunCommand();
        };
    }
}
