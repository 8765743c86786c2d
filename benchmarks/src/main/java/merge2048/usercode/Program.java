package merge2048.usercode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.input.Names;
import merge2048.process.Jvm;
import merge2048.process.Processes;
import merge2048.usercode.Outcome.Kind;

/**
 * A whole solution, which reads one board from standard input and prints one number.
 *
 * <p>Its input is a file, as on a judge. So is its output: pipes would need a thread each to drain them, and a child of
 * the program could hold them open for ever.
 *
 * @param hash of its compiled classes, or of its command line and the files that this names
 * @param scratch a folder of its own, for its input and output
 * @param warning why a judge could not start it, although we can; or else empty
 */
public record Program(String name, List<String> command, String hash, File scratch, String warning) implements Code {
    private static final int LOOK_EVERY_MILLIS = 10;
    private static final int MOST_OUTPUT_BYTES = 1 << 20;

    /** What a JVM prints when it ends before the program begins. */
    private static final Pattern JVM_DID_NOT_START = Pattern.compile("Error occurred during initialization of"
            + "|Could not create the Java Virtual Machine|insufficient memory for the Java Runtime"
            + "|UnsupportedClassVersionError|jarfile|manifest attribute|public static void main\\(String\\[] args\\)");

    /** How interpreters say that there is no such script. An exception comes from a program that has started. */
    private static final Pattern NOT_FOUND = Pattern.compile("(?i)^(?!Exception in thread).*"
            + "(no such file|no module|not ?found|(can't|cannot|could not|unable to) (open|find))");

    /** How long one board may take: several times what a judge allows, so that a busy machine is no fault. */
    public static Duration timeLimit(int depth) {
        return Duration.ofSeconds(depth <= 5 ? 5 : 10);
    }

    /**
     * Runs one process on the text of one board. If it has to be stopped, so are the processes below it.
     *
     * @throws BadInputException if the command, its JVM or its script cannot be started
     */
    public Outcome run(String input, Duration limit) throws IOException, InterruptedException {
        Processes.throwIfShuttingDown(); // after Ctrl-C, nobody would end a new process
        File in = File.createTempFile("board", ".txt", scratch);
        File out = File.createTempFile("out", ".txt", scratch);
        File err = File.createTempFile("err", ".txt", scratch);
        Files.writeString(in.toPath(), input);
        Process process = start(in, out, err);
        try {
            long deadline = System.nanoTime() + limit.toNanos();
            Processes.throwIfShuttingDown(); // it may have begun during the start
            while (!process.waitFor(LOOK_EVERY_MILLIS, MILLISECONDS) && out.length() <= MOST_OUTPUT_BYTES) {
                if (System.nanoTime() - deadline > 0) {
                    return Outcome.fault(
                            Kind.TIMEOUT, "hangs or is too slow: no end after " + limit.toSeconds() + " s");
                }
                if (err.length() > MOST_OUTPUT_BYTES) {
                    Files.write(err.toPath(), new byte[0]); // debug lines are no fault, but must not fill the disk
                }
            }
            Processes.throwIfShuttingDown(); // then it is we who ended the process, and that is no crash
            if (out.length() > MOST_OUTPUT_BYTES) {
                return Outcome.fault(Kind.ENDLESS_OUTPUT, "printed over 1 MiB of output, and was stopped");
            }
            if (process.exitValue() != 0) {
                refuseIfNeverStarted(read(err) + read(out));
                return Outcome.crash(process.exitValue(), read(err));
            }
            return Outcome.parse(read(out).strip());
        } finally {
            if (process.isAlive()) {
                Processes.kill(List.of(process.toHandle()));
                process.onExit().join();
            }
            Stream.of(in, out, err).forEach(File::delete);
        }
    }

    public Program withArguments(String... more) {
        return new Program(
                name, Stream.concat(command.stream(), Stream.of(more)).toList(), hash, scratch, warning);
    }

    /** Ends whatever its processes left running in the background. This is too slow to do after each board. */
    public void endStrays() {
        Processes.killWritersTo(scratch.toPath());
    }

    private Process start(File in, File out, File err) {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.redirectInput(in).redirectOutput(out).redirectError(Redirect.appendTo(err));
        // A judge has none of these. They could bring a second collector, or a log on standard output.
        builder.environment().keySet().removeAll(Jvm.FLAG_VARIABLES);
        try {
            return builder.start();
        } catch (IOException e) {
            String first = command.get(0);
            String advice = new File(first).isFile()
                    ? "give a compiled program with its folder, as in ./a.out, or a command, as in \"python3 a.py\""
                    : "no such file or command";
            if (command.size() > 1 && !name.equals(Programs.name(command))) {
                advice += "; " + name + "= is read as a label, since no shell is there to set a variable";
            }
            throw new BadInputException("cannot start " + first + ": " + advice);
        }
    }

    /** A JVM that cannot start, or an interpreter that finds no script, tells nothing about the board. */
    private void refuseIfNeverStarted(String printed) {
        List<String> absent = command.stream()
                .skip(1)
                .filter(word -> !word.isBlank() && !word.startsWith("-") && !new File(word).exists())
                .map(word -> new File(word).getName())
                .toList();
        Stream<String> lines = printed.lines().filter(line -> line.matches(".*\\w.*"));
        List<String> reason = JVM_DID_NOT_START.matcher(printed).find()
                ? lines.limit(2).toList()
                : lines.filter(line -> NOT_FOUND.matcher(line).find()
                                && absent.stream().anyMatch(line::contains))
                        .limit(1)
                        .toList();
        if (!reason.isEmpty()) {
            throw new BadInputException("the program did not start: " + Names.printable(String.join(" ", reason)));
        }
    }

    private static String read(File file) throws IOException {
        return new String(Files.readAllBytes(file.toPath()), UTF_8);
    }
}
