package merge2048.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import merge2048.errors.FileErrors;

/** A folder for a command's temporary files. */
public final class TemporaryFolder {
    private TemporaryFolder() {}

    public static Path create() {
        try {
            return Files.createTempDirectory("merge2048-").toAbsolutePath();
        } catch (IOException e) {
            throw FileErrors.cannot("write to", "the temporary folder " + System.getProperty("java.io.tmpdir"), e);
        }
    }

    /** Removes as much of it as it can. */
    public static void delete(Path path) {
        File[] children = Files.isSymbolicLink(path) ? null : path.toFile().listFiles();
        if (children != null) {
            Stream.of(children).forEach(child -> delete(child.toPath()));
        }
        path.toFile().delete();
    }
}
