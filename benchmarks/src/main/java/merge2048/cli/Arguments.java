package merge2048.cli;

import java.util.List;
import merge2048.board.BadInputException;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses a command's arguments with picocli, and prints its help. */
final class Arguments {
    private Arguments() {}

    /** Fills the command's fields. Returns false if the arguments asked for help instead, which is then printed. */
    static boolean parse(JarCommand command, List<String> args) {
        CommandLine parser =
                new CommandLine(command).setExpandAtFiles(false).setPosixClusteredShortOptionsAllowed(false);
        try {
            parser.parseArgs(args.toArray(String[]::new));
        } catch (UnmatchedArgumentException e) {
            String hint = e.getSuggestions().isEmpty()
                    ? "--help lists the options"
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
                Main.COMMANDS.forEach(name -> parser.addSubcommand(Main.command(name)));
            } else {
                parser.setCommandName("benchmarks.jar " + parser.getCommandName());
            }
            Terminal.print(parser.getUsageMessage(CommandLine.Help.Ansi.OFF));
        }
        return !parser.isVersionHelpRequested() && !parser.isUsageHelpRequested();
    }
}
