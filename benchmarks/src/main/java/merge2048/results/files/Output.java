package merge2048.results.files;

import java.nio.file.Files;
import java.nio.file.Path;
import merge2048.process.Machine;

/** Where a run, a report or a log is written: a file, or a device such as {@code /dev/null} or a pipe. */
public sealed interface Output permits OutputFile, OutputDevice {
    /** How far the work has got whose content is saved. */
    enum Stage {
        /** More saves will follow. */
        GOING_ON,
        /** It was stopped, or has failed in part. */
        UNFINISHED,
        FINISHED
    }

    /** Refuses a path that could not be written or must not be replaced, and changes nothing there. */
    static Output at(Path path, FileKind kind) {
        return isDevice(path) ? new OutputDevice(path) : OutputFile.at(path, kind);
    }

    static boolean isDevice(Path path) {
        boolean neitherFileNorFolder = Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
        boolean windowsNul = Machine.isWindows() && path.toString().equalsIgnoreCase("NUL");
        return neitherFileNorFolder || windowsNul || OutputDevice.standardStream(path) != null;
    }

    /** Where the content goes at this stage. */
    Path place(Stage stage);

    void save(String content, Stage stage);
}
