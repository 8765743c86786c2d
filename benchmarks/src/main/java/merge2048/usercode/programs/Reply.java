package merge2048.usercode.programs;

import java.util.List;
import java.util.regex.Pattern;

/**
 * What one process made of one board.
 *
 * @param answer the number that it printed, if its kind is {@link Kind#ANSWER}
 * @param description what it did, to follow its name in a sentence: "printed 8", "crashed with exit code 1"
 * @param errors after a crash, the last lines of its standard error
 */
public record Reply(Kind kind, long answer, String description, List<String> errors) {
    private static final int CHARACTERS_SHOWN = 60;
    private static final int ERROR_LINES_SHOWN = 10;
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,18}");

    /** A JVM prints this to standard output when the operating system refuses it more memory, and then ends. */
    private static final String JVM_OUT_OF_MEMORY = "There is insufficient memory for the Java Runtime Environment";

    /** How a process ended. */
    public enum Kind {
        ANSWER,
        NO_NUMBER,
        CRASH,
        ENDLESS_OUTPUT,
        TIMEOUT
    }

    public static Reply of(long answer) {
        return new Reply(Kind.ANSWER, answer, "printed " + answer, List.of());
    }

    public static Reply fault(Kind kind, String description) {
        return new Reply(kind, 0, description, List.of());
    }

    public boolean isAnswer(long expected) {
        return kind == Kind.ANSWER && answer == expected;
    }

    static Reply parse(String output) {
        if (NUMBER.matcher(output).matches()) {
            return of(Long.parseLong(output));
        }
        String shown = output.length() > CHARACTERS_SHOWN ? output.substring(0, CHARACTERS_SHOWN) + "..." : output;
        String text = "\"" + shown.replaceAll("\\R", "\\\\n") + "\", which is not one whole number";
        return fault(Kind.NO_NUMBER, "printed " + (output.isEmpty() ? "nothing" : text));
    }

    /** Drops the JDK's own stack frames and repeated ones, so that the exception is among the last lines. */
    static Reply crash(int exitCode, String out, String err) {
        String errors = out.contains(JVM_OUT_OF_MEMORY) ? err + "\n" + JVM_OUT_OF_MEMORY : err;
        List<String> lines = errors.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("\tat java.base/"))
                .distinct()
                .toList();
        List<String> last = lines.subList(Math.max(0, lines.size() - ERROR_LINES_SHOWN), lines.size());
        String signal = switch (exitCode) {
            case 134 -> " (aborted)";
            case 136 -> " (arithmetic error)";
            case 139 -> " (segmentation fault)";
            default -> "";
        };
        return new Reply(Kind.CRASH, 0, "crashed with exit code " + exitCode + signal, last);
    }
}
