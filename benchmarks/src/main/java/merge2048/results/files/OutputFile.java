package merge2048.results.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.errors.FileErrors;

/**
 * A file that we write. One rule guards the user's files: what exists, and is not empty, is replaced only by a finished
 * file of its own kind. Until then the new content stands beside it.
 *
 * @param pending where the content goes until it is finished: {@code path} itself, if there was nothing to lose
 */
record OutputFile(Path path, Path pending) implements Output {
    static OutputFile at(Path path, FileKind kind) {
        if (Files.exists(path) && !(Files.isRegularFile(path) && Files.isWritable(path))) {
            throw new BadInputException("cannot write " + path + ": it is not an ordinary, writable file");
        }
        try {
            Path trial = Files.writeString(draft(real(path)), ""); // shows that the folder can be written to
            Files.delete(trial);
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
        return new OutputFile(path, freeNameBeside(path));
    }

    /** For {@code a.csv} that is {@code a.partial.csv}, or else {@code a.partial-2.csv} and so on. */
    private static Path freeNameBeside(Path path) {
        String name = String.valueOf(path.getFileName());
        int dot = name.contains(".") ? name.lastIndexOf('.') : name.length();
        Path beside = path;
        for (int n = 1; Files.exists(beside); n++) {
            String mark = n == 1 ? ".partial" : ".partial-" + n;
            beside = path.resolveSibling(name.substring(0, dot) + mark + name.substring(dot));
        }
        return beside;
    }

    /** Whether an earlier run may have left its pending content there: the name is one of {@link #freeNameBeside}. */
    boolean hasPendingName(Path other) {
        String unmarked = String.valueOf(other.getFileName()).replaceFirst("\\.partial(-\\d+)?(?=(\\.[^.]*)?$)", "");
        return RunFiles.areSame(path, other.resolveSibling(unmarked));
    }

    @Override
    public Path place(Stage stage) {
        return stage == Stage.FINISHED ? path : pending;
    }

    /** A kill leaves either the last content or this one, whole. */
    @Override
    public void save(String content, Stage stage) {
        replace(place(stage), content);
        if (stage == Stage.FINISHED && !pending.equals(path)) {
            pending.toFile().delete();
        }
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
                Files.writeString(draft, content);
                Files.move(draft, real(file), StandardCopyOption.ATOMIC_MOVE);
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
