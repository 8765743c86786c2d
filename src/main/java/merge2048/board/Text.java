package merge2048.board;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;

/** The characters of a named source, with their line numbers. */
final class Text {
    static final int END = -1;

    private final Reader in;
    private final String source;
    private final char[] buffer = new char[8192];
    private int position;
    private int limit;
    private int line = 1;
    private boolean afterReturn;

    Text(Reader in, String source) {
        this.in = in;
        this.source = source;
    }

    /** The line of the next character, counted from 1. */
    int line() {
        return line;
    }

    /** The next character, with every kind of line break as one {@code \n}, or {@link #END}. */
    int read() {
        if (position >= limit && !fill()) {
            return END;
        }
        char c = buffer[position++];
        boolean secondHalf = afterReturn && c == '\n';
        afterReturn = c == '\r';
        if (c >= ' ' && c <= '~') {
            return c;
        }
        return secondHalf ? ' ' : unusual(c);
    }

    /** Whether digits or separators of cells have already arrived, so that to read on keeps no typist waiting. */
    boolean hasMoreCells() {
        for (int at = position; at < limit; at++) {
            if ("0123456789,;\t".indexOf(buffer[at]) >= 0) {
                return true;
            }
        }
        return false;
    }

    BadInputException error(int number, String cause) {
        return new BadInputException(source + ", line " + number + ": " + cause);
    }

    private int unusual(char c) {
        if (c == '\r' || c == '\n' || c == 0x85 || c == 0x2028) {
            line++;
            return '\n';
        }
        if (Character.isISOControl(c) && c != '\t' && c != '\f' && c != 0x1a) { // 0x1a ends a DOS file
            throw error(line, "binary data, not text");
        }
        return c;
    }

    private boolean fill() {
        try {
            while (limit != END && position >= limit) {
                position = 0;
                limit = in.read(buffer);
            }
            return limit != END;
        } catch (IOException e) {
            throw new UncheckedIOException(source + ": " + e.getMessage(), e);
        }
    }
}
