package merge2048.board;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;

/** The characters of a named source, with their line numbers. */
final class Text {
    static final int END = -1;

    private static final String ASCII_SEPARATORS = ",;|\"`[]{}()#";
    private static final String OTHER_BARS = "¦│┃║╎╏┆┇┊┋｜";
    private static final String MARKS_AND_DELIMITERS = "-._*|,;\t";
    private static final char NEXT_LINE = 0x85;
    private static final char LINE_SEPARATOR = 0x2028;
    private static final char DOS_END_OF_FILE = 0x1a;

    private final Reader in;
    private final String source;
    private final char[] buffer = new char[8192];
    private int position;
    private int limit;
    private boolean ended;
    private int line = 1;
    private char previous;

    Text(Reader in, String source) {
        this.in = in;
        this.source = source;
    }

    String source() {
        return source;
    }

    /** The line of the next character, counted from 1. */
    int line() {
        return line;
    }

    /** The next character, with every kind of line break as one {@code \n}, or {@link #END}. */
    int read() {
        while (position < limit || fill()) {
            char c = buffer[position++];
            boolean endsCrLf = c == '\n' && previous == '\r';
            previous = c;
            if (c >= ' ' && c <= '~') {
                return c;
            } else if (!endsCrLf) {
                return translate(c);
            }
        }
        return END;
    }

    /** Passes over the rest of the line, of which {@code c} has just been read. */
    int skipLine(int c) {
        int last = c;
        while (!endsLine(last)) {
            last = read();
        }
        return last;
    }

    static boolean endsLine(int c) {
        return c == '\n' || c == END;
    }

    static boolean isAscii(int c) {
        return c <= '~';
    }

    static boolean isAsciiDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean isSeparator(int c) {
        if (isAscii(c)) {
            return c <= ' ' || (!isAsciiDigit(c) && ASCII_SEPARATORS.indexOf(c) >= 0);
        }
        boolean invisible = Character.getType(c) == Character.FORMAT; // as a byte-order mark is
        return Character.isSpaceChar(c) || invisible || isBar(c);
    }

    static boolean isBar(int c) {
        return c == '|' || (!isAscii(c) && OTHER_BARS.indexOf(c) >= 0);
    }

    boolean hasEnded() {
        return ended;
    }

    /**
     * Whether the next line can be read without waiting for a typist or a silent pipe. The last line of a file may lack its
     * line break, so an unfinished line counts too, if it has cells or their separators.
     */
    boolean lineHasArrived() {
        boolean hasCells = false;
        int ahead = 0;
        while (position + ahead < limit || readMore(/* mayWait= */ false) > 0) {
            char c = buffer[position + ahead];
            boolean endsCrLf = ahead == 0 && c == '\n' && previous == '\r';
            if (isLineBreak(c) && !endsCrLf) {
                return true;
            }
            hasCells |= isAsciiDigit(c) || MARKS_AND_DELIMITERS.indexOf(c) >= 0;
            ahead++;
        }
        return hasCells || ended || isBufferFull();
    }

    private boolean isBufferFull() {
        return limit - position == buffer.length;
    }

    BadInputException error(String cause) {
        return error(source, line, cause);
    }

    static BadInputException error(String source, int line, String cause) {
        return new BadInputException(source + ", line " + line + ": " + cause);
    }

    private static boolean isLineBreak(char c) {
        return c == '\r' || c == '\n' || c == NEXT_LINE || c == LINE_SEPARATOR;
    }

    /** Counts a line break and makes it {@code \n}, and refuses binary data. */
    private int translate(char c) {
        if (isLineBreak(c)) {
            line++;
            return '\n';
        }
        if (Character.isISOControl(c) && c != '\t' && c != '\f' && c != DOS_END_OF_FILE) {
            throw error("binary data, not text");
        }
        return c;
    }

    /** Waits for more characters, and tells whether there were any. */
    private boolean fill() {
        while (!ended && position == limit) {
            ended = readMore(/* mayWait= */ true) == END;
        }
        return !ended;
    }

    /** Adds characters behind the unread part of the buffer, and returns how many, or {@link #END}. */
    private int readMore(boolean mayWait) {
        try {
            if (ended || isBufferFull() || !(mayWait || in.ready())) {
                return 0;
            }
            System.arraycopy(buffer, position, buffer, 0, limit - position);
            limit -= position;
            position = 0;
            int added = in.read(buffer, limit, buffer.length - limit);
            limit += Math.max(added, 0);
            return added;
        } catch (IOException e) {
            throw new UncheckedIOException(source + ": " + e.getMessage(), e);
        }
    }
}
