package merge2048.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import merge2048.board.BadInputException;

/** Turns a failed read or write into one clear line. */
public final class FileErrors {
    private FileErrors() {}

    public static BadInputException cannot(String verb, Object file, IOException e) {
        String reason = e instanceof FileSystemException known ? known.getReason() : e.getMessage();
        if (e instanceof NoSuchFileException) {
            reason = "no such file or folder";
        } else if (e instanceof AccessDeniedException) {
            reason = "permission denied";
        }
        return new BadInputException("cannot " + verb + " " + file + ": " + (reason == null ? e : reason));
    }
}
