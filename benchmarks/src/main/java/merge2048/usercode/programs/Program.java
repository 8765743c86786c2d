package merge2048.usercode.programs;

import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.process.Processes;
import merge2048.usercode.Code;

/**
 * A whole solution, which reads one board from standard input and prints one number.
 *
 * @param hash of its compiled classes, of its source file, or of its command and the files that the command names
 * @param scratch a folder of its own, for its input and output
 * @param compilerWarnings one line each, with its place in the source
 * @param warning why an online judge could not start it, although we can; or else empty
 */
public record Program(
        String name, List<String> command, String hash, File scratch, List<String> compilerWarnings, String warning)
        implements Code {
    /** How long one board may take: several times what the task allows, so that a busy machine is no fault. */
    public static Duration timeLimit(int depth) {
        return Duration.ofSeconds(depth <= 5 ? 5 : 10);
    }

    /**
     * Runs one process on the text of one board. If it has to be stopped, so are the processes below it.
     *
     * @throws BadInputException if the command, its JVM or its script cannot be started
     */
    public Execution.Outcome run(String input, Duration limit) throws IOException, InterruptedException {
        try (Execution execution = new Execution(this, input)) {
            execution.run(limit);
            return execution.outcome();
        }
    }

    public Program withArguments(String... more) {
        return new Program(
                name,
                Stream.concat(command.stream(), Stream.of(more)).toList(),
                hash,
                scratch,
                compilerWarnings,
                warning);
    }

    /** Ends whatever its processes left running in the background. This is too slow to do after each board. */
    public void endStrays() {
        Processes.killWritersTo(scratch.toPath());
    }
}
