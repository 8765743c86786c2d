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
import java.util.Arrays;
import java.util.List;
import merge2048.input.BoardFiles;
import merge2048.input.Failure;
import merge2048.input.Names;

/** Results go to standard output. All else goes to standard error, with a status that is redrawn on a terminal only. */
final class Terminal {
    private static final OutputStream ERRORS = new FileOutputStream(FileDescriptor.err);
    private static final OutputStream RESULTS = new FileOutputStream(FileDescriptor.out);

    /** Whoever was reading the results has had enough, as {@code head} does. That is no error to talk about. */
    static final class ClosedPipe extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static int statusLines;
    private static boolean plainLinesOnly;

    /** Standard error. Whoever writes to it removes the status first. */
    private static final class Messages extends OutputStream {
        @Override
        public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            writeMessage(Arrays.copyOfRange(bytes, offset, offset + length));
        }
    }

    private Terminal() {}

    /** Whatever a kernel, a fork or a profiler prints must not land among the results. */
    static void takeOverStreams() {
        System.setErr(new PrintStream(new Messages(), true, UTF_8));
        System.setOut(System.err);
    }

    static void print(String results) {
        byte[] bytes = results.getBytes(UTF_8);
        print(bytes, bytes.length);
    }

    static synchronized void print(byte[] results, int length) {
        if (statusLines > 0 && isTerminal(1)) {
            clear();
        }
        try {
            RESULTS.write(results, 0, length);
        } catch (IOException e) {
            boolean pipe = device(1).startsWith("pipe:") || ("" + e.getMessage()).contains("pipe");
            throw pipe ? new ClosedPipe() : new Failure("cannot write to standard output: " + e.getMessage());
        }
    }

    static boolean redraws() {
        return !plainLinesOnly
                && isTerminal(2)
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
            return Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
        } catch (IOException | UnsupportedOperationException e) {
            return ""; // not Linux
        }
    }

    /** Replaces the status, which may have several lines. A pipe gets it as a line that stays. */
    static synchronized void status(String text) {
        if (redraws()) {
            // Line wrapping is off meanwhile, so that the number of lines to remove is known on a narrow terminal too.
            writeError((erasure() + "\033[?7l" + text + "\033[?7h").getBytes(UTF_8));
            statusLines = (int) text.lines().count();
        } else {
            relay(text);
        }
    }

    /** Removes the status line, and draws no other. */
    static synchronized void stopRedrawing() {
        clear();
        plainLinesOnly = true;
    }

    private static synchronized void clear() {
        writeError(erasure().getBytes(UTF_8));
        statusLines = 0;
    }

    /** The escape codes that remove the status. */
    private static String erasure() {
        return statusLines == 0 ? "" : "\r" + "\033[A".repeat(statusLines - 1) + "\033[J";
    }

    private static void writeError(byte[] bytes) {
        try {
            ERRORS.write(bytes);
        } catch (IOException e) {
            plainLinesOnly = true; // there is nowhere left to complain
        }
    }

    /** One line that stays. Whatever a file put into the text cannot break it or steer the terminal. */
    static void say(String text) {
        relay(Names.printable(text));
    }

    /** A line from another JVM of ours, as it is. */
    static void relay(String line) {
        writeMessage((line + System.lineSeparator()).getBytes(UTF_8));
    }

    private static synchronized void writeMessage(byte[] bytes) {
        clear();
        writeError(bytes);
    }

    /** The boards of some files. Someone who is about to type them is told how. */
    static BoardFiles boards(List<String> files) {
        return new BoardFiles(
                files,
                new Runnable() { // a lambda would cost a short command milliseconds
                    @Override
                    public void run() {
                        if (isTerminal(0)) {
                            String key = File.separatorChar == '/' ? "Ctrl-D" : "Ctrl-Z and Enter";
                            say("waiting for boards on standard input: the size N, then N rows of tiles; end with "
                                    + key);
                        }
                    }
                });
    }

    static void warn(String text) {
        say("warning: " + text);
    }
}
