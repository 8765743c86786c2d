package merge2048.results;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import merge2048.board.BadInputException;
import merge2048.input.FileErrors;

/** A file that is only ever replaced whole, so that a kill leaves either the old content or the new. */
public record OutputFile(Path path) {
    /** Refuses a path that could not be written or is one of the inputs, and changes nothing there. */
    public static OutputFile at(Path path, List<Path> inputs) {
        if (Files.exists(path) && !(Files.isRegularFile(path) && Files.isWritable(path))) {
            throw new BadInputException("cannot write " + path + ": it is not an ordinary, writable file");
        }
        OutputFile file = new OutputFile(path);
        if (inputs.stream().anyMatch(file::is)) {
            throw new BadInputException("cannot write " + path + ": the command also uses it for something else");
        }
        try {
            Files.delete(Files.writeString(draft(file.target()), ""));
        } catch (IOException e) {
            throw FileErrors.cannot("write", path, e);
        }
        return file;
    }

    public void write(String content) {
        try {
            Path target = target();
            Path draft = draft(target);
            try {
                Files.writeString(draft, "");
                if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(
                            draft, Files.getPosixFilePermissions(target)); // a private file stays so
                }
                Files.move(Files.writeString(draft, content), target, ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw FileErrors.cannot("write", path, e);
        }
    }

    private boolean is(Path other) {
        try {
            return Files.isSameFile(
                    path.toAbsolutePath().normalize(), other.toAbsolutePath().normalize());
        } catch (IOException e) {
            return false; // one of the two does not exist
        }
    }

    private Path target() throws IOException {
        return Files.exists(path) ? path.toRealPath() : path;
    }

    private static Path draft(Path target) {
        return target.resolveSibling(".merge2048-" + ProcessHandle.current().pid() + ".tmp");
    }
}
