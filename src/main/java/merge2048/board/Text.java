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
    private char previous;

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
        while (position < limit || fill()) {
            char c = buffer[position++];
            boolean secondHalf = c == '\n' && previous == '\r';
            previous = c;
            if (c >= ' ' && c <= '~') {
                return c;
            } else if (!secondHalf) {
                return unusual(c);
            }
        }
        return END;
    }

    /** Passes over the rest of the line, of which {@code c} has just been read. */
    int skipLine(int c) {
        int last = c;
        while (last != '\n' && last != END) {
            last = read();
        }
        return last;
    }

    static boolean isSeparator(int c) {
        if (c <= '~') {
            return c <= ' ' || ((c < '0' || c > '9') && ",;|\"`[]{}()#".indexOf(c) >= 0);
        }
        boolean invisible = Character.getType(c) == Character.FORMAT; // as a byte-order mark is
        return Character.isSpaceChar(c) || invisible || isBar(c);
    }

    static boolean isBar(int c) {
        return c == '|' || (c > '~' && "¦│┃║╎╏┆┇┊┋｜".indexOf(c) >= 0);
    }

    boolean hasEnded() {
        return limit == END;
    }

    /**
     * Whether the next line can be read without waiting for a typist or a silent pipe. The last line of a file may lack its
     * line break, so an unfinished line counts too, if it has cells or their separators.
     */
    boolean lineHasArrived() {
        boolean cells = false;
        char before = previous;
        for (int ahead = 0; position + ahead < limit || fillWithoutWaiting(); ahead++) {
            char c = buffer[position + ahead];
            if (isLineBreak(c) && (c != '\n' || before != '\r')) {
                return true;
            }
            before = c;
            cells |= (c >= '0' && c <= '9') || "-._*|,;\t".indexOf(c) >= 0;
        }
        return cells || hasEnded() || limit - position == buffer.length;
    }

    BadInputException error(int number, String cause) {
        return new BadInputException(source + ", line " + number + ": " + cause);
    }

    private static boolean isLineBreak(char c) {
        return c == '\r' || c == '\n' || c == 0x85 || c == 0x2028;
    }

    private int unusual(char c) {
        if (isLineBreak(c)) {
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
            throw failure(e);
        }
    }

    /** Adds what has arrived to the unread part of the buffer, and tells whether there was any. */
    private boolean fillWithoutWaiting() {
        try {
            if (hasEnded() || limit - position == buffer.length || !in.ready()) {
                return false;
            }
            System.arraycopy(buffer, position, buffer, 0, limit - position);
            limit -= position;
            position = 0;
            int added = in.read(buffer, limit, buffer.length - limit);
            limit += Math.max(added, 0);
            return added > 0;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private UncheckedIOException failure(IOException e) {
        return new UncheckedIOException(source + ": " + e.getMessage(), e);
    }
}
