package merge2048.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.nio.file.Files;
import java.nio.file.Path;
import merge2048.board.BadInputException;

/** Opens a user's file, or {@code -} for standard input, as text of at most 64 MiB. */
public final class TextFile {
    private static final long LIMIT = 64L << 20;
    private static final int SNIFFED = 8192;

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
        return text.toString();
    }

    /** The text may start with a byte-order mark. */
    public static Reader open(String file) throws IOException {
        if (!file.equals("-") && Files.isDirectory(Path.of(file))) {
            throw new BadInputException("cannot read " + file + ": it is a folder");
        }
        if (!file.equals("-") && Files.size(Path.of(file)) > LIMIT) {
            throw tooLarge(file);
        }
        InputStream bytes = new Limited(file.equals("-") ? System.in : new FileInputStream(file), file);
        byte[] head = new byte[SNIFFED];
        int length = bytes.readNBytes(head, 0, 2);
        if (length < 2) {
            bytes.close();
            return new StringReader(new String(head, 0, length, UTF_8));
        }
        // Nothing here may wait for more input: whoever is typing a board expects its answer first.
        length += bytes.readNBytes(head, length, Math.min(SNIFFED - length, bytes.available()));
        return new InputStreamReader(
                new SequenceInputStream(new ByteArrayInputStream(head, 0, length), bytes), charset(head, length));
    }

    /** UTF-16 shows by its mark or by the zero byte of an ASCII character; Excel's plain CSV, by not being UTF-8. */
    private static Charset charset(byte[] head, int length) {
        if ((head[0] == -1 && head[1] == -2) || (head[0] != 0 && head[1] == 0)) {
            return UTF_16LE;
        }
        if ((head[0] == -2 && head[1] == -1) || (head[0] == 0 && head[1] != 0)) {
            return UTF_16BE;
        }
        CoderResult trial =
                UTF_8.newDecoder().decode(ByteBuffer.wrap(head, 0, length), CharBuffer.allocate(length), false);
        return trial.isError() ? Charset.forName("windows-1252") : UTF_8;
    }

    private static BadInputException tooLarge(String file) {
        return new BadInputException(name(file) + ": larger than the limit of 64 MiB");
    }

    /** A pipe has no size to ask for, so its bytes are counted. */
    private static final class Limited extends FilterInputStream {
        private final String file;
        private long count;

        Limited(InputStream in, String file) {
            super(in);
            this.file = file;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int read = in.read(buffer, offset, length);
            count += Math.max(read, 0);
            if (count > LIMIT) {
                throw tooLarge(file);
            }
            return read;
        }
    }
}
