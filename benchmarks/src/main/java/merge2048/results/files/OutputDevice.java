package merge2048.results.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import merge2048.errors.FileErrors;
import org.jspecify.annotations.Nullable;

/** A device or a pipe. It cannot take back what it was given, so it gets only the last save. */
record OutputDevice(Path path) implements Output {
    /** These may lead to a file, in which a stream of our own would write over the rest of the program's output. */
    private static final Map<String, FileDescriptor> STANDARD_STREAMS =
            Map.of("/dev/stdout", FileDescriptor.out, "/dev/stderr", FileDescriptor.err);

    static @Nullable FileDescriptor standardStream(Path path) {
        return STANDARD_STREAMS.get(path.toString());
    }

    @Override
    public Path place(Stage stage) {
        return path;
    }

    @Override
    public void save(String content, Stage stage) {
        if (stage == Stage.GOING_ON) {
            return;
        }
        try {
            FileDescriptor standard = standardStream(path);
            if (standard == null) {
                Files.writeString(path, content, StandardOpenOption.WRITE);
            } else {
                new FileOutputStream(standard).write(content.getBytes(UTF_8)); // not closed, since more may follow
            }
        } catch (IOException e) {
            throw FileErrors.cannot("write", path, e);
        }
    }
}
