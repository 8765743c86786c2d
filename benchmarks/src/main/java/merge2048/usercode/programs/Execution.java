package merge2048.usercode.programs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.process.Jvm;
import merge2048.process.Processes;
import merge2048.usercode.programs.Reply.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Runs a program once, as a process of its own. The constructor makes the files for its input and output, and {@link
 * #outcome} reads them, so a timer around {@link #run} measures nothing but the process.
 *
 * <p>The standard streams are files and not pipes. Each pipe would need a thread to serve it, and a child of the program
 * could hold a pipe open for ever.
 */
public final class Execution implements AutoCloseable {
    private static final int LOOK_EVERY_MILLIS = 10;
    private static final int MOST_OUTPUT_BYTES = 1 << 20;

    /** What a process made of its input, and how long it took from its start to its end. */
    public record Outcome(Reply reply, Duration time) {}

    private final Program program;
    private final File in;
    private final File out;
    private final File err;
    private final ProcessBuilder builder;
    private int exitCode;
    private Duration time = Duration.ZERO;
    private @Nullable Duration exceededLimit;

    public Execution(Program program, String input) throws IOException {
        this.program = program;
        in = File.createTempFile("board", ".txt", program.scratch());
        out = File.createTempFile("out", ".txt", program.scratch());
        err = File.createTempFile("err", ".txt", program.scratch());
        Files.writeString(in.toPath(), input);
        builder = new ProcessBuilder(program.command());
        builder.redirectInput(in).redirectOutput(out).redirectError(Redirect.appendTo(err));
        // Variables such as JAVA_TOOL_OPTIONS add flags to every JVM. A flag could send a log to standard output.
        // It could also choose G1 beside our serial garbage collector, and a JVM does not start with two.
        builder.environment().keySet().removeAll(Jvm.FLAG_VARIABLES);
    }

    /**
     * Starts the process and waits for its end. If it has to be stopped, so are the processes below it.
     *
     * @return whether it has ended by itself, with exit code 0
     */
    public boolean run(Duration limit) throws IOException, InterruptedException {
        Processes.throwIfShuttingDown(); // after Ctrl-C, nobody would end a new process
        long started = System.nanoTime();
        Process process = start();
        try {
            Processes.throwIfShuttingDown(); // Ctrl-C may have come during the start
            await(process, limit);
            time = Duration.ofNanos(System.nanoTime() - started);
        } finally {
            if (process.isAlive()) {
                Processes.kill(List.of(process.toHandle()));
                process.onExit().join();
            }
        }
        Processes.throwIfShuttingDown(); // then it is we who ended the process, and that is no crash
        exitCode = process.exitValue();
        return exitCode == 0;
    }

    private Process start() {
        try {
            return builder.start();
        } catch (IOException e) {
            throw new BadInputException(StartFailure.ofCommand(program));
        }
    }

    private void await(Process process, Duration limit) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + limit.toNanos();
        while (!process.waitFor(LOOK_EVERY_MILLIS, MILLISECONDS) && !printedTooMuch()) {
            if (System.nanoTime() - deadline > 0) {
                exceededLimit = limit;
                return;
            }
            if (err.length() > MOST_OUTPUT_BYTES) {
                Files.write(err.toPath(), new byte[0]); // debug lines are no fault, but must not fill the disk
            }
        }
    }

    private boolean printedTooMuch() {
        return out.length() > MOST_OUTPUT_BYTES;
    }

    /**
     * Judges whether the process has given an answer, or which kind of fault it had.
     *
     * @throws BadInputException if the JVM or the interpreter ended before the program began
     */
    public Outcome outcome() throws IOException {
        return new Outcome(reply(), time);
    }

    private Reply reply() throws IOException {
        if (exceededLimit != null) {
            return Reply.fault(Kind.TIMEOUT, "hangs or is too slow: no end after " + exceededLimit.toSeconds() + " s");
        }
        if (printedTooMuch()) {
            return Reply.fault(Kind.ENDLESS_OUTPUT, "printed over 1 MiB of output, and was stopped");
        }
        if (exitCode == 0) {
            return Reply.parse(read(out).strip());
        }
        StartFailure.throwIfReportedIn(read(err) + "\n" + read(out), program.command());
        return Reply.crash(exitCode, read(out), read(err));
    }

    private static String read(File file) throws IOException {
        return new String(Files.readAllBytes(file.toPath()), UTF_8);
    }

    @Override
    public void close() {
        Stream.of(in, out, err).forEach(File::delete);
    }
}
