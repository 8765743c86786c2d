package merge2048.process;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import merge2048.board.BadInputException;
import merge2048.errors.FileErrors;
import org.jspecify.annotations.Nullable;

/** JMH's own lock against two benchmarks at once. JMH would take it for one fork; we hold it until the program ends. */
public final class MachineLock {
    /** JMH's flag for doing without the lock. A run's JVM needs it, since its forks overlap. */
    public static final String IGNORE = "-Djmh.ignoreLock=true";

    /** Reachable for good: collecting a channel releases its lock. */
    private static @Nullable FileChannel held;

    private MachineLock() {}

    /** Refuses to go on while another benchmark runs, unless the user has given {@code jvm} the flag {@link #IGNORE}. */
    public static void take(Path temporaryFolder, Jvm jvm) {
        if (jvm.flags().contains(IGNORE)) {
            return;
        }
        File file = temporaryFolder.resolve("jmh.lock").toFile();
        try {
            if (file.createNewFile()) {
                file.setWritable(true, false); // for the machine's other users
            }
            held = FileChannel.open(file.toPath(), StandardOpenOption.WRITE);
            if (held.tryLock() == null) {
                throw new BadInputException(
                        "another benchmark is running on this machine (it holds " + file + "); wait until it ends");
            }
        } catch (IOException e) {
            throw FileErrors.cannot("lock", file, e);
        }
    }
}
