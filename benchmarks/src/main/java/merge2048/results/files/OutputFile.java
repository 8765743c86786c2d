package merge2048.results.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.input.FileErrors;

/**
 * A file that we write. One rule guards the user's files: what exists, and is not empty, is replaced only by a finished
 * file of its own kind. Until then the new content stands beside it.
 *
 * @param pending where the content goes until it is finished: {@code path} itself, if there was nothing to lose
 */
public record OutputFile(Path path, Path pending) {
    /** Refuses a path that could not be written or must not be replaced, and changes nothing there. */
    public static OutputFile at(Path path, FileKind kind) {
        if (Files.exists(path) && !(Files.isRegularFile(path) && Files.isWritable(path))) {
            throw new BadInputException("cannot write " + path + ": it is not an ordinary, writable file");
        }
        try {
            Files.delete(Files.writeString(draft(real(path)), ""));
            if (!Files.exists(path) || Files.size(path) == 0) {
                return new OutputFile(path, path);
            }
        } catch (IOException e) {
            throw FileErrors.cannot("write", path, e);
        }
        if (!kind.isKindOf(path)) {
            Stream<FileKind> there = Stream.of(FileKind.values()).filter(other -> other.isKindOf(path));
            throw new BadInputException("will not replace " + path + " with " + kind + ": it holds "
                    + there.findFirst().map(FileKind::toString).orElse("something else")
                    + "; choose another name, or delete it");
        }
        String name = String.valueOf(path.getFileName());
        Path beside = path;
        for (int n = 1; Files.exists(beside); n++) { // a.csv, a.partial.csv, a.partial-2.csv
            String mark = n == 1 ? ".partial" : ".partial-" + n;
            beside = path.resolveSibling(name.replaceFirst("(\\.[^.]*)?$", mark + "$1"));
        }
        return new OutputFile(path, beside);
    }

    /** Saves the content, and returns where. A kill leaves either the last content or this one, whole. */
    public Path save(String content, boolean finished) {
        replace(finished ? path : pending, content);
        if (finished && !pending.equals(path)) {
            pending.toFile().delete();
        }
        return finished ? path : pending;
    }

    private void replace(Path file, String content) {
        try {
            Path draft = draft(real(file));
            try {
                Files.writeString(draft, "");
                // A private file stays private.
                if (Files.exists(path) && Files.getFileAttributeView(path, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(path));
                }
                Files.move(Files.writeString(draft, content), real(file), StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw FileErrors.cannot("write", file, e);
        }
    }

    private static Path real(Path file) throws IOException {
        return Files.exists(file) ? file.toRealPath() : file;
    }

    private static Path draft(Path file) {
        return file.resolveSibling(".merge2048-" + ProcessHandle.current().pid() + ".tmp");
    }
}
