package merge2048.usercode.programs;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import merge2048.board.BadInputException;
import merge2048.usercode.programs.Reply.Kind;
import org.jspecify.annotations.Nullable;

/**
 * What a program's process printed, and how it ended.
 *
 * @param out its standard output; empty if it printed too much
 * @param err its standard error
 * @param time from the start of the process to its end
 * @param exceededLimit the time after which it was stopped; null if it was not stopped for its time
 */
public record Transcript(
        List<String> command,
        int exitCode,
        String out,
        String err,
        boolean printedTooMuch,
        Duration time,
        @Nullable Duration exceededLimit) {
    /** A JVM prints this to standard output when the operating system refuses it more memory, and then ends. */
    private static final String JVM_OUT_OF_MEMORY = "There is insufficient memory for the Java Runtime Environment";

    /**
     * Judges whether this is an answer, or which kind of fault.
     *
     * @throws BadInputException if the JVM or the interpreter ended before the program began
     */
    public Reply reply() {
        if (exceededLimit != null) {
            return Reply.fault(Kind.TIMEOUT, "hangs or is too slow: no end after " + exceededLimit.toSeconds() + " s");
        }
        if (printedTooMuch) {
            return Reply.fault(Kind.ENDLESS_OUTPUT, "printed over 1 MiB of output, and was stopped");
        }
        if (exitCode == 0) {
            return Reply.parse(out.strip());
        }
        Optional<String> startFailure = StartFailure.reportedIn(err + "\n" + out, command);
        if (startFailure.isPresent()) {
            throw new BadInputException(startFailure.get());
        }
        return Reply.crash(exitCode, out.contains(JVM_OUT_OF_MEMORY) ? err + "\n" + JVM_OUT_OF_MEMORY : err);
    }
}
