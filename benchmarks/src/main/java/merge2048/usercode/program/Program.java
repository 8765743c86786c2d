package merge2048.usercode.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.process.Processes;
import merge2048.usercode.Subject;
import merge2048.usercode.program.Outcome.Kind;

/**
 * A whole solution, which reads one board from standard input and prints one number.
 *
 * <p>Its output goes to files. Pipes would need a thread each to drain them, and a child of the program could hold them
 * open for ever.
 *
 * @param hash of its compiled classes, or of its command line and the files that this names
 * @param scratch a folder of its own, for its output
 */
@SuppressWarnings("serial") // the list is one of the JDK's, and serializable
public record Program(String name, List<String> command, String hash, File scratch) implements Subject {
    private static final int LOOK_EVERY_MILLIS = 10;
    private static final int MOST_OUTPUT_BYTES = 1 << 20;
    private static final int CHARACTERS_SHOWN = 60;
    private static final int ERROR_LINES_SHOWN = 10;
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,18}");

    /** How long one board may take: several times what a judge allows, so that a busy machine is no fault. */
    public static Duration timeLimit(int depth) {
        return Duration.ofSeconds(depth <= 5 ? 5 : 10);
    }

    /**
     * Runs one process on one board. If it has to be stopped, so are the processes below it.
     *
     * @throws BadInputException if the command cannot be started
     */
    public Outcome run(Board board, Duration limit) throws IOException, InterruptedException {
        Processes.throwIfShuttingDown(); // after Ctrl-C, nobody would end a new process
        File out = File.createTempFile("out", ".txt", scratch);
        File err = File.createTempFile("err", ".txt", scratch);
        Process process = start(out, err);
        try {
            long deadline = System.nanoTime() + limit.toNanos();
            Processes.throwIfShuttingDown(); // it may have begun during the start
            send(board, process);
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
            return process.exitValue() == 0 ? parse(read(out).strip()) : crash(process.exitValue(), read(err));
        } finally {
            if (process.isAlive()) {
                Processes.kill(List.of(process.toHandle()));
                process.onExit().join();
            }
            out.delete();
            err.delete();
        }
    }

    public Program withArguments(String... more) {
        return new Program(
                name, Stream.concat(command.stream(), Stream.of(more)).toList(), hash, scratch);
    }

    /** Ends whatever its processes left running in the background. This is too slow to do after each board. */
    public void endStrays() {
        Processes.killWritersTo(scratch.toPath());
    }

    private Process start(File out, File err) {
        try {
            return new ProcessBuilder(command)
                    .redirectOutput(out)
                    .redirectError(Redirect.appendTo(err))
                    .start();
        } catch (IOException e) {
            String first = command.get(0);
            String advice = new File(first).isFile()
                    ? "give a compiled program with its folder, as in ./a.out, or a command, as in \"python3 a.py\""
                    : "no such file or command";
            throw new BadInputException("cannot start " + first + ": " + advice);
        }
    }

    private static void send(Board board, Process process) {
        try (OutputStream in = process.getOutputStream()) {
            in.write(board.toString().getBytes(UTF_8));
        } catch (IOException e) {
            // It has ended without reading its input. Its exit code and its output tell the rest.
        }
    }

    private static String read(File file) throws IOException {
        return new String(Files.readAllBytes(file.toPath()), UTF_8);
    }

    private static Outcome parse(String output) {
        if (NUMBER.matcher(output).matches()) {
            return Outcome.of(Long.parseLong(output));
        }
        String shown = output.length() > CHARACTERS_SHOWN ? output.substring(0, CHARACTERS_SHOWN) + "..." : output;
        return Outcome.fault(
                Kind.NO_NUMBER,
                output.isEmpty()
                        ? "printed nothing"
                        : "printed \"" + shown.replaceAll("\\R", "\\\\n") + "\", which is not one whole number");
    }

    /** Drops the JDK's own stack frames and repeated ones, so that the exception is among the last lines. */
    private static Outcome crash(int exitCode, String errors) {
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
        return new Outcome(Kind.CRASH, 0, "crashed with exit code " + exitCode + signal, last);
    }
}
