package merge2048.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Timer;
import java.util.TimerTask;
import merge2048.io.BoardFiles;
import merge2048.io.Failure;

/** Results go to standard output. All else goes to standard error, with a status line that is redrawn on a terminal only. */
final class Terminal {
    private static final int WIDTH = 79;
    private static final OutputStream RESULTS = new FileOutputStream(FileDescriptor.out);

    /** Whoever was reading the results has had enough, as {@code head} does. That is no error to talk about. */
    static final class ClosedPipe extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static boolean statusIsDrawn;
    private static boolean plainLinesOnly;
    private static long linesPrinted;

    private Terminal() {}

    /** Whatever a kernel, a fork or a profiler prints must not land among the results. */
    static void takeOverStreams() {
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
        System.setOut(System.err);
    }

    static void print(String results) {
        byte[] bytes = results.getBytes(UTF_8);
        print(bytes, bytes.length);
    }

    static synchronized void print(byte[] results, int length) {
        if (statusIsDrawn && isTerminal(1)) {
            clear();
        }
        for (int i = 0; i < length; i++) {
            linesPrinted += results[i] == '\n' ? 1 : 0;
        }
        try {
            RESULTS.write(results, 0, length);
        } catch (IOException e) {
            boolean pipe = device(1).startsWith("pipe:") || ("" + e.getMessage()).contains("pipe");
            throw pipe ? new ClosedPipe() : new Failure("cannot write to standard output: " + e.getMessage());
        }
    }

    private static boolean redraws() {
        return !plainLinesOnly
                && isTerminal(2)
                && System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(System.getenv("TERM"));
    }

    /** Java's console needs both standard input and output to be one, so Linux is asked about the stream itself. */
    @SuppressWarnings("SystemConsoleNull")
    static boolean isTerminal(int descriptor) {
        String device = device(descriptor);
        return device.isEmpty()
                ? System.console() != null
                : device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    }

    private static String device(int descriptor) {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
        } catch (IOException | UnsupportedOperationException e) {
            return ""; // not Linux
        }
    }

    /** Replaces the status line, or in a pipe adds a line. */
    static synchronized void status(String text) {
        if (redraws()) {
            System.err.print("\r" + text.substring(0, Math.min(text.length(), WIDTH)) + "\033[K");
            System.err.flush();
            statusIsDrawn = true;
        } else {
            System.err.println(text);
        }
    }

    /** From now until {@link #stopRedrawing}, a terminal shows how long the command has taken, once that is over a second. */
    static void showWait() {
        if (redraws()) {
            long start = System.nanoTime();
            TimerTask tick = new TimerTask() {
                @Override
                public void run() {
                    showWait(Duration.ofNanos(System.nanoTime() - start));
                }
            };
            new Timer(true).schedule(tick, 1000, 250);
        }
    }

    private static synchronized void showWait(Duration elapsed) {
        if (redraws()) {
            status("solving: " + clock(elapsed) + " so far, " + linesPrinted + " lines printed");
        }
    }

    /** Removes the status line, and draws no other. */
    static synchronized void stopRedrawing() {
        clear();
        plainLinesOnly = true;
    }

    private static synchronized void clear() {
        if (statusIsDrawn) {
            System.err.print("\r\033[K");
            System.err.flush();
            statusIsDrawn = false;
        }
    }

    /** One line that stays. Whatever a file put into the text cannot break it or steer the terminal. */
    static void say(String text) {
        relay(text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " "));
    }

    /** A line from another JVM of ours, as it is. */
    static synchronized void relay(String line) {
        clear();
        System.err.println(line);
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

    static String clock(Duration time) {
        return String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
    }
}
