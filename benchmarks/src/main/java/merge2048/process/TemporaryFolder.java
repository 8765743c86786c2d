package merge2048.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import merge2048.input.FileErrors;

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
    public static void delete(Path folder) {
        delete(folder.toFile());
    }

    private static void delete(File file) {
        File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        for (int i = 0; children != null && i < children.length; i++) {
            delete(children[i]);
        }
        file.delete();
    }
}
