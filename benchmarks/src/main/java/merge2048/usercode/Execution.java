package merge2048.usercode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.input.Printable;
import merge2048.process.Jvm;
import merge2048.process.Processes;
import merge2048.usercode.Reply.Kind;
import org.jspecify.annotations.Nullable;

/**
 * A program's process on one board. The files are made beforehand and read afterwards, so that a timer around
 * {@link #run} holds the process alone.
 *
 * <p>Its input is a file, as on a judge. So is its output: pipes would need a thread each to drain them, and a child of
 * the program could hold them open for ever.
 */
public final class Execution implements AutoCloseable {
    private static final int LOOK_EVERY_MILLIS = 10;
    private static final int MOST_OUTPUT_BYTES = 1 << 20;

    /** What a JVM prints when it ends before the program begins. */
    private static final Pattern JVM_DID_NOT_START = Pattern.compile("Error occurred during initialization of"
            + "|Could not create the Java Virtual Machine|insufficient memory for the Java Runtime"
            + "|UnsupportedClassVersionError|jarfile|manifest attribute|public static void main\\(String\\[] args\\)");

    /** How interpreters say that there is no such script. An exception comes from a program that has started. */
    private static final Pattern NOT_FOUND = Pattern.compile("(?i)^(?!Exception in thread).*"
            + "(no such file|no module|not ?found|(can't|cannot|could not|unable to) (open|find))");

    private final Program program;
    private final File in;
    private final File out;
    private final File err;
    private final ProcessBuilder builder;
    private int exitCode;
    private @Nullable Duration exceededLimit;

    public Execution(Program program, String input) throws IOException {
        this.program = program;
        in = File.createTempFile("board", ".txt", program.scratch());
        out = File.createTempFile("out", ".txt", program.scratch());
        err = File.createTempFile("err", ".txt", program.scratch());
        Files.writeString(in.toPath(), input);
        builder = new ProcessBuilder(program.command());
        builder.redirectInput(in).redirectOutput(out).redirectError(Redirect.appendTo(err));
        // A judge has none of these. They could bring a second collector, or a log on standard output.
        builder.environment().keySet().removeAll(Jvm.FLAG_VARIABLES);
    }

    /**
     * Starts the process and waits for its end. If it has to be stopped, so are the processes below it.
     *
     * @return whether it has ended by itself, with exit code 0
     */
    public boolean run(Duration limit) throws IOException, InterruptedException {
        Processes.throwIfShuttingDown(); // after Ctrl-C, nobody would end a new process
        Process process = start();
        try {
            Processes.throwIfShuttingDown(); // Ctrl-C may have come during the start
            await(process, limit);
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
            List<String> command = program.command();
            String advice = new File(command.get(0)).isFile()
                    ? "give a compiled program with its folder, as in ./a.out, or a command, as in \"python3 a.py\""
                    : "no such file or command";
            if (command.size() > 1 && !program.name().equals(Programs.name(command))) {
                advice += "; " + program.name() + "= is read as a label, since no shell is there to set a variable";
            }
            throw new BadInputException("cannot start " + command.get(0) + ": " + advice);
        }
    }

    private void await(Process process, Duration limit) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + limit.toNanos();
        while (!process.waitFor(LOOK_EVERY_MILLIS, MILLISECONDS) && out.length() <= MOST_OUTPUT_BYTES) {
            if (System.nanoTime() - deadline > 0) {
                exceededLimit = limit;
                return;
            }
            if (err.length() > MOST_OUTPUT_BYTES) {
                Files.write(err.toPath(), new byte[0]); // debug lines are no fault, but must not fill the disk
            }
        }
    }

    /**
     * What the process has made of its board.
     *
     * @throws BadInputException if its JVM or its script could not be started
     */
    public Reply reply() throws IOException {
        if (exceededLimit != null) {
            return Reply.fault(Kind.TIMEOUT, "hangs or is too slow: no end after " + exceededLimit.toSeconds() + " s");
        }
        if (out.length() > MOST_OUTPUT_BYTES) {
            return Reply.fault(Kind.ENDLESS_OUTPUT, "printed over 1 MiB of output, and was stopped");
        }
        if (exitCode != 0) {
            refuseIfNeverStarted(read(err) + read(out));
            return Reply.crash(exitCode, read(err));
        }
        return Reply.parse(read(out).strip());
    }

    /** A JVM that cannot start, or an interpreter that finds no script, tells nothing about the board. */
    private void refuseIfNeverStarted(String printed) {
        Stream<String> lines = printed.lines().filter(line -> line.chars().anyMatch(Character::isLetterOrDigit));
        Stream<String> reason = JVM_DID_NOT_START.matcher(printed).find()
                ? lines.limit(2)
                : lines.filter(this::reportsMissingScript).limit(1);
        String text = reason.collect(joining(" "));
        if (!text.isEmpty()) {
            throw new BadInputException("the program did not start: " + Printable.of(text));
        }
    }

    private boolean reportsMissingScript(String line) {
        Stream<File> missingFiles = program.command().stream()
                .skip(1)
                .filter(word -> !word.isBlank() && !word.startsWith("-"))
                .map(File::new)
                .filter(file -> !file.exists());
        return NOT_FOUND.matcher(line).find() && missingFiles.map(File::getName).anyMatch(line::contains);
    }

    private static String read(File file) throws IOException {
        return new String(Files.readAllBytes(file.toPath()), UTF_8);
    }

    @Override
    public void close() {
        Stream.of(in, out, err).forEach(File::delete);
    }
}
