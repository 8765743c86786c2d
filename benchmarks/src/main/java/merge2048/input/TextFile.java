package merge2048.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CoderResult;
import java.nio.file.Files;
import java.nio.file.Path;
import merge2048.board.BadInputException;
import merge2048.errors.FileErrors;
import org.mozilla.universalchardet.UniversalDetector;

/** Opens a user's file, or {@code -} for standard input, as text of at most 64 MiB. */
public final class TextFile {
    private static final long LIMIT = 64L << 20;

    /** So many bytes are awaited before the encoding is decided. No board is shorter, and no byte-order mark longer. */
    private static final int FIRST_BYTES = 4;

    /** At most so many tell the encoding. */
    private static final int SAMPLE_BYTES = 1 << 20;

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
        return text.toString().replace("\uFEFF", ""); // a byte-order mark, at the start or where files were joined
    }

    /** Reads no further ahead than the bytes that have arrived, so a board that is being typed can be answered. */
    public static Reader open(String file) throws IOException {
        if (!file.equals("-") && Files.isDirectory(Path.of(file))) {
            throw new BadInputException("cannot read " + file + ": it is a folder");
        }
        if (!file.equals("-") && Files.size(Path.of(file)) > LIMIT) {
            throw tooLarge(file);
        }
        InputStream source = file.equals("-") ? System.in : new FileInputStream(file);
        InputStream bytes = new BufferedInputStream(new Limited(source, file));
        byte[] sample = peek(bytes);
        return new InputStreamReader(bytes, encodingOf(sample, new File(file).length() == sample.length));
    }

    private static byte[] peek(InputStream bytes) throws IOException {
        bytes.mark(SAMPLE_BYTES);
        int arrived = bytes.readNBytes(FIRST_BYTES).length + bytes.available();
        bytes.reset();
        byte[] sample = bytes.readNBytes(Math.min(arrived, SAMPLE_BYTES));
        bytes.reset();
        return sample;
    }

    /**
     * The detector may take UTF-8 with few letters beyond ASCII for a code page. Only a whole file must end with a
     * whole letter.
     */
    private static String encodingOf(byte[] sample, boolean isWholeFile) throws IOException {
        CoderResult asUtf8 =
                UTF_8.newDecoder().decode(ByteBuffer.wrap(sample), CharBuffer.allocate(sample.length), isWholeFile);
        return asUtf8.isError()
                ? requireNonNullElse(UniversalDetector.detectCharset(new ByteArrayInputStream(sample)), "windows-1252")
                : "UTF-8";
    }

    /** Counts the bytes as they come, since a pipe has no size to ask for. */
    private static final class Limited extends FilterInputStream {
        private final String file;
        private long total;

        Limited(InputStream source, String file) {
            super(source);
            this.file = file;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int read = super.read(buffer, offset, length);
            total += Math.max(read, 0);
            if (total > LIMIT) {
                throw tooLarge(file);
            }
            return read;
        }
    }

    private static BadInputException tooLarge(String file) {
        return new BadInputException(name(file) + ": larger than the limit of 64 MiB");
    }
}
