package merge2048.usercode.programs;

import java.io.File;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.input.Labelled;

/** Splits the command of {@code --program} into words. No shell is involved, so what only a shell could read is refused. */
final class CommandWords {
    /** {@code "a b"} or {@code 'a b'} */
    private static final String QUOTED = "\"([^\"]*)\"|'([^']*)'";

    /** Such as {@code --name='a b'}. A backslash is a plain character, as in a Windows path. */
    private static final Pattern WORD = Pattern.compile("(?:[^\\s\"']|" + QUOTED + ")++");

    private static final Pattern SHELL_SYNTAX = Pattern.compile(String.join(
            "|",
            "[<>|`]+", // a redirection, a pipe or a substitution
            "&&|[;&](?!\\S)", // a second command; within a word, a semicolon is Windows's path separator
            "(?<!\\S)\\$\\S+", // $FILE
            "^\\s*\\w+=")); // X=1 ./a.out

    private CommandWords() {}

    /** At spaces outside quotes, unless all of the command names one file. */
    static List<String> split(String command) {
        if (new File(command).isFile()) {
            return List.of(command);
        }
        if (!WORD.matcher(command).replaceAll("").isBlank()) {
            throw new BadInputException("--program " + command + " lacks a closing quote");
        }
        Matcher shell = SHELL_SYNTAX.matcher(command.replaceAll(QUOTED, "''"));
        if (shell.find()) {
            throw new BadInputException("--program " + command + ": no shell is there to read '" + shell.group()
                    + "'; give the command alone, which gets each board on standard input, or put it in a script");
        }
        Stream<String> words = WORD.matcher(command).results().map(MatchResult::group);
        return words.map(Labelled::withHomeFolder)
                .map(word -> word.replaceAll(QUOTED, "$1$2"))
                .toList();
    }
}
