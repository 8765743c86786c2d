package merge2048.run;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import merge2048.board.BadInputException;
import merge2048.input.TextInput;
import org.jspecify.annotations.Nullable;

/** JMH's own lock, which JMH holds for one fork at a time here, held from now until the program ends. */
final class MachineLock {
    private static final String IGNORE = "jmh.ignoreLock";

    /** Reachable for good: collecting a channel releases its lock. */
    private static @Nullable FileChannel held;

    private MachineLock() {}

    /** Must come before JMH's Runner is loaded, which reads the property once. */
    static void take() {
        if (Boolean.getBoolean(IGNORE)) {
            return;
        }
        File file = new File(System.getProperty("java.io.tmpdir"), "jmh.lock");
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
            throw TextInput.cannot("lock", file, e);
        }
        System.setProperty(IGNORE, "true");
    }
}
