package merge2048.input;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Temporary folders that go when the program ends. */
final class Scratch {
    private Scratch() {}

    static Path folder() throws IOException {
        Path folder = Files.createTempDirectory("merge2048-");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(folder.toFile())));
        return folder;
    }

    private static void delete(File file) {
        File[] children = file.listFiles();
        for (int i = 0; children != null && i < children.length; i++) {
            delete(children[i]);
        }
        file.delete();
    }
}
