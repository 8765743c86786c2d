package merge2048.errors;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import merge2048.board.BadInputException;

/** Turns a failed read or write into one clear line. */
public final class FileErrors {
    private FileErrors() {}

    /** Under LC_ALL=C, Java finds no file from a folder whose name is not ASCII, and parts of the JDK fail to start. */
    public static void checkCurrentFolder() {
        if (System.getProperty("user.dir").contains("\uFFFD")) {
            throw new BadInputException(
                    "Java cannot read the name of the current folder in this locale; set LC_ALL=C.UTF-8, or work in a folder with an ASCII name");
        }
    }

    public static BadInputException cannot(String verb, Object file, IOException e) {
        checkCurrentFolder();
        String reason = e instanceof FileSystemException known ? known.getReason() : e.getMessage();
        if (e instanceof NoSuchFileException) {
            reason = "no such file or folder";
        } else if (e instanceof AccessDeniedException) {
            reason = "permission denied";
        }
        return new BadInputException("cannot " + verb + " " + file + ": " + (reason == null ? e : reason));
    }
}
