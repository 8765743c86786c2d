package merge2048.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;

/** Standard error: warnings, and a status line that is redrawn on a terminal only. */
public final class Terminal {
    /** A JVM whose standard error passes through its parent is told by this property what lies at the other end. */
    public static final String PROPERTY = "merge2048.terminal";

    private static final int WIDTH = 79;

    private static boolean drawn;

    private Terminal() {}

    public static boolean redraws() {
        String told = System.getProperty(PROPERTY);
        return told != null
                ? Boolean.parseBoolean(told)
                : isTerminal(2)
                        && System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
                        && !"dumb".equals(System.getenv("TERM"));
    }

    /** Java's console needs both standard input and output to be one, so Linux is asked about the stream itself. */
    @SuppressWarnings("SystemConsoleNull")
    public static boolean isTerminal(int descriptor) {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException | UnsupportedOperationException e) {
            return System.console() != null;
        }
    }

    /** Replaces the status line, or in a pipe adds a line. */
    public static synchronized void status(String text) {
        if (redraws()) {
            System.err.print("\r" + text.substring(0, Math.min(text.length(), WIDTH)) + "\033[K");
            System.err.flush();
            drawn = true;
        } else {
            System.err.println(text);
        }
    }

    public static synchronized void clear() {
        if (drawn) {
            System.err.print("\r\033[K");
            System.err.flush();
            drawn = false;
        }
    }

    /** Clears the way for standard output. A child's messages go round by its parent, and need a moment's start. */
    public static synchronized void beforeResults(boolean afterMessages) {
        boolean inFlight = (drawn || afterMessages) && System.getProperty(PROPERTY) != null;
        clear();
        if (inFlight) {
            LockSupport.parkNanos(50_000_000);
        }
    }

    /** One line that stays. Whatever a file put into the text cannot break it or steer the terminal. */
    public static synchronized void say(String text) {
        clear();
        System.err.println(text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " "));
    }

    public static void warn(String text) {
        say("warning: " + text);
    }

    public static String clock(long seconds) {
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }
}
