package merge2048.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import merge2048.errors.Failure;
import merge2048.input.BoardFiles;
import merge2048.input.Printable;
import merge2048.process.Machine;
import merge2048.process.StandardStreams;
import org.jspecify.annotations.Nullable;

/** Results go to standard output. All else goes to standard error, with a status that is redrawn on a terminal only. */
final class Terminal {
    private static final OutputStream RESULTS = new FileOutputStream(FileDescriptor.out);

    /** Whoever was reading the results has had enough, as {@code head} does. That is no error to talk about. */
    static final class ClosedPipe extends RuntimeException {}

    /** Null until the first status, since finding out whether it can be redrawn takes a while. */
    private static @Nullable StatusLine status;

    private Terminal() {}

    /** Whatever a kernel, a fork or a profiler prints must not land among the results. */
    static void takeOverStreams() {
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
        System.setOut(System.err);
    }

    static synchronized void print(String results) {
        clear();
        try {
            RESULTS.write(results.getBytes(UTF_8));
        } catch (IOException e) {
            if (StandardStreams.isClosedPipe(e)) {
                throw new ClosedPipe();
            }
            throw new Failure("cannot write to standard output: " + e.getMessage());
        }
    }

    static boolean redraws() {
        return statusLine().redraws();
    }

    static synchronized void status(String text) {
        statusLine().show(text);
    }

    private static synchronized StatusLine statusLine() {
        if (status == null) {
            status = new StatusLine(System.err, StandardStreams.errorTakesEscapeCodes());
        }
        return status;
    }

    /** Removes the status. */
    static synchronized void clear() {
        if (status != null) {
            status.clear();
        }
    }

    /** One line that stays. Whatever a file put into the text cannot break it or steer the terminal. */
    static void say(String text) {
        relay(Printable.of(text));
    }

    /** A line from another JVM of ours, as it is. */
    static synchronized void relay(String line) {
        clear();
        System.err.println(line);
    }

    /** The boards of some files. Someone who is about to type them is told how. */
    static BoardFiles boards(List<String> files) {
        if ((files.isEmpty() || files.contains("-")) && StandardStreams.inputIsTerminal()) {
            String key = Machine.isWindows() ? "Ctrl-Z and Enter" : "Ctrl-D";
            say("waiting for boards on standard input: the size N, then N rows of tiles; end with " + key);
        }
        return new BoardFiles(files);
    }

    static void warn(String text) {
        say("warning: " + text);
    }

    /** The text may have several lines, as a counterexample has. */
    static void error(String text) {
        ("error: " + text).lines().forEach(Terminal::say);
    }
}
