package merge2048.usercode.programs;

import java.io.File;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.input.Printable;

/** Says why a program never began. That is a fault of the command, so no board is to blame for it. */
final class StartFailure {
    /** The lines that a JVM prints when it ends before the program begins. The first two need their next line too. */
    private static final Pattern JVM_DID_NOT_START = Pattern.compile(
            String.join(
                    "|",
                    "^Error occurred during initialization of.*\\R?.*",
                    "^Error: Main method .*\\R?.*",
                    "^ *public static void main\\(String\\[] args\\)$", // the same error in any language
                    "^(Unrecognized (VM )?option|Invalid .* size).*",
                    "^.*(Could not create the Java Virtual Machine|UnsupportedClassVersionError).*",
                    "^.*(jarfile|manifest attribute).*"),
            Pattern.MULTILINE);

    /** How interpreters say that there is no such script. An exception comes from a program that has started. */
    private static final Pattern NOT_FOUND = Pattern.compile("(?i)^(?!Exception in thread).*"
            + "(no such file|no module|not ?found|(can't|cannot|could not|unable to) (open|find))");

    /** How {@code env} begins its complaint that the interpreter of a {@code #!} line is not on the PATH. */
    private static final Pattern NO_INTERPRETER = Pattern.compile("^(/usr/bin/)?env: ");

    private StartFailure() {}

    /** The message for a command that the operating system has refused to start. */
    static String ofCommand(Program program) {
        List<String> command = program.command();
        String advice = new File(command.get(0)).isFile()
                ? "give a .java, .py, .c or .cpp file, a compiled program with its folder, as in ./a.out,"
                        + " or a command, as in \"node a.js\""
                : "no such file or command";
        // To a shell, "LANG=C sort -n" sets a variable. To us, it is the command "sort -n" with the label LANG.
        boolean namedByLabel = !program.name().equals(Programs.name(command));
        if (namedByLabel && command.size() > 1) {
            advice += "; " + program.name() + "= is read as a label, since no shell is there to set a variable";
        }
        return "cannot start " + command.get(0) + ": " + advice;
    }

    /** Refuses the command of a process that has failed, if what it printed shows that the program never began. */
    static void throwIfReportedIn(String printed, List<String> command) {
        Stream<String> fromJvm = JVM_DID_NOT_START.matcher(printed).results().map(MatchResult::group);
        Stream<String> fromInterpreter = printed.lines()
                .filter(line -> NO_INTERPRETER.matcher(line).find() || reportsMissingScript(line, command));
        Stream.concat(fromJvm, fromInterpreter).findFirst().ifPresent(lines -> {
            String reason = Printable.of(lines.strip().replaceAll("\\R *", " "));
            throw new BadInputException("the program did not start: " + reason);
        });
    }

    private static boolean reportsMissingScript(String line, List<String> command) {
        Stream<File> missingFiles = command.stream()
                .skip(1)
                .filter(word -> !word.isBlank() && !word.startsWith("-"))
                .map(File::new)
                .filter(file -> !file.exists());
        return NOT_FOUND.matcher(line).find() && missingFiles.map(File::getName).anyMatch(line::contains);
    }
}
