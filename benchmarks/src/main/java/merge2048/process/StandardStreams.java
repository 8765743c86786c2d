package merge2048.process;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Tells what this program's standard streams are connected to. Java knows only whether both input and output are a
 * terminal.
 */
public final class StandardStreams {
    private StandardStreams() {}

    /** Whether standard error is a terminal that takes escape codes, and whose user wants them. */
    public static boolean errorTakesEscapeCodes() {
        if (!System.getenv().getOrDefault("NO_COLOR", "").isEmpty() || "dumb".equals(System.getenv("TERM"))) {
            return false;
        }
        if (Machine.isWindows()) {
            // The old console prints escape codes as text. Its successors set one of these variables.
            boolean modern = System.getenv("WT_SESSION") != null || System.getenv("TERM") != null;
            return modern && hasConsole() && !errorIsFile();
        }
        try {
            Process isTerminal =
                    new ProcessBuilder("sh", "-c", "test -t 2").inheritIO().start();
            return isTerminal.onExit().join().exitValue() == 0;
        } catch (IOException noShell) {
            return false;
        }
    }

    /** Only a file has a size. The channel stays open, since closing it would close standard error. */
    private static boolean errorIsFile() {
        try {
            new FileOutputStream(FileDescriptor.err).getChannel().size();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** It starts no process, since {@code solve} asks this before its first answer. */
    public static boolean inputIsTerminal() {
        String device = linuxDevice(0);
        return device == null ? hasConsole() : device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    }

    /** Whether a write to standard output has failed because its reader has had enough. */
    public static boolean isClosedPipe(IOException failedWrite) {
        String device = linuxDevice(1);
        return (device != null && device.startsWith("pipe:"))
                || String.valueOf(failedWrite.getMessage()).contains("pipe");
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

    /** Null on any other system. */
    private static @Nullable String linuxDevice(int descriptor) {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
        } catch (IOException | UnsupportedOperationException e) {
            return null;
        }
    }
}
