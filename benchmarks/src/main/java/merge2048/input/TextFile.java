package merge2048.input;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import merge2048.board.BadInputException;
import org.mozilla.universalchardet.UniversalDetector;

/** Opens a user's file, or {@code -} for standard input, as text of at most 64 MiB. */
public final class TextFile {
    private static final long LIMIT = 64L << 20;

    /** The longest byte-order mark. These bytes are read twice. */
    private static final int MARK_BYTES = 4;

    private TextFile() {}

    /** What messages call the file. */
    public static String name(String file) {
        return file.equals("-") ? "standard input" : file;
    }

    public static String read(String file) {
        StringWriter text = new StringWriter();
        try (Reader in = open(file)) {
            in.transferTo(text);
        } catch (IOException e) {
            throw FileErrors.cannot("read", name(file), e);
        }
        return text.toString().replace("\0", "").replace("\uFEFF", "");
    }

    /**
     * Reads UTF-8, or what a byte-order mark names. Every other encoding that we take writes numbers in ASCII, so the
     * parsers only have to pass over NUL and over bytes that could not be decoded.
     */
    public static Reader open(String file) throws IOException {
        if (!file.equals("-") && Files.isDirectory(Path.of(file))) {
            throw new BadInputException("cannot read " + file + ": it is a folder");
        }
        if (!file.equals("-") && Files.size(Path.of(file)) > LIMIT) {
            throw tooLarge(file);
        }
        InputStream bytes = new BufferedInputStream(file.equals("-") ? System.in : new FileInputStream(file)) {
            private long total; // a pipe has no size to ask for

            @Override
            public synchronized int read(byte[] buffer, int offset, int length) throws IOException {
                int read = super.read(buffer, offset, length);
                total += Math.max(read, 0);
                if (total > LIMIT + MARK_BYTES) {
                    throw tooLarge(file);
                }
                return read;
            }
        };
        bytes.mark(MARK_BYTES);
        String marked = UniversalDetector.detectCharsetFromBOM(bytes.readNBytes(MARK_BYTES));
        bytes.reset();
        return new InputStreamReader(bytes, marked == null ? "UTF-8" : marked);
    }

    private static BadInputException tooLarge(String file) {
        return new BadInputException(name(file) + ": larger than the limit of 64 MiB");
    }
}
