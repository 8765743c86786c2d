package merge2048.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import merge2048.input.BoardFiles;
import merge2048.input.Failure;
import merge2048.input.Names;

/** Results go to standard output. All else goes to standard error, with a status that is redrawn on a terminal only. */
final class Terminal {
    private static final OutputStream RESULTS = new FileOutputStream(FileDescriptor.out);

    /** Whoever was reading the results has had enough, as {@code head} does. That is no error to talk about. */
    static final class ClosedPipe extends RuntimeException {}

    private static int statusLines;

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
            boolean pipe = device(1).startsWith("pipe:") || ("" + e.getMessage()).contains("pipe");
            throw pipe ? new ClosedPipe() : new Failure("cannot write to standard output: " + e.getMessage());
        }
    }

    static boolean redraws() {
        return isTerminal(2)
                && System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(System.getenv("TERM"))
                // The old Windows console prints escape codes as text. Its successors set one of these variables.
                && (File.separatorChar == '/' || System.getenv("WT_SESSION") != null || System.getenv("TERM") != null);
    }

    /** Java's console needs both standard input and output to be a terminal, so Linux is asked about the stream itself. */
    static boolean isTerminal(int descriptor) {
        String device = device(descriptor);
        return device.isEmpty() ? hasConsole() : device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    }

    /** Java 22 to 24 have a console even in a pipe, and a new method that tells. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        try {
            return System.console() != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(System.console());
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }

    private static String device(int descriptor) {
        try {
            return String.valueOf(Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor)));
        } catch (IOException | UnsupportedOperationException e) {
            return ""; // not Linux
        }
    }

    /** Replaces the status, which may have several lines. A pipe gets it as a line that stays. */
    static synchronized void status(String text) {
        if (redraws()) {
            // Line wrapping is off meanwhile, so that the number of lines to remove is known on a narrow terminal too.
            clear();
            System.err.print("\033[?7l" + text + "\033[?7h");
            statusLines = (int) text.lines().count();
        } else {
            relay(text);
        }
    }

    /** Removes the status. */
    static synchronized void clear() {
        if (statusLines > 0) {
            System.err.print("\r" + "\033[A".repeat(statusLines - 1) + "\033[J");
            statusLines = 0;
        }
    }

    /** One line that stays. Whatever a file put into the text cannot break it or steer the terminal. */
    static void say(String text) {
        relay(Names.printable(text));
    }

    /** A line from another JVM of ours, as it is. */
    static synchronized void relay(String line) {
        clear();
        System.err.println(line);
    }

    /** The boards of some files. Someone who is about to type them is told how. */
    static BoardFiles boards(List<String> files) {
        if ((files.isEmpty() || files.contains("-")) && isTerminal(0)) {
            String key = File.separatorChar == '/' ? "Ctrl-D" : "Ctrl-Z and Enter";
            say("waiting for boards on standard input: the size N, then N rows of tiles; end with " + key);
        }
        return new BoardFiles(files);
    }

    static void warn(String text) {
        say("warning: " + text);
    }
}
