package merge2048.board;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;

/** The characters of a named source, with their line numbers. */
final class Text {
    static final int END = -1;

    /** What a decoder makes of a byte that it does not know, such as a no-break space of Windows-1252. */
    static final char UNDECODED = '\uFFFD';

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

    /**
     * The next character, with every kind of line break as one {@code \n}, or {@link #END}. NUL is passed over, so UTF-16
     * reads right even where it was decoded as single bytes.
     */
    int read() {
        while (position < limit || fill()) {
            char c = buffer[position++];
            boolean secondHalf = c == '\n' && previous == '\r';
            previous = c == 0 ? previous : c;
            if (c >= ' ' && c <= '~') {
                return c;
            } else if (c != 0 && !secondHalf) {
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
        return Character.isSpaceChar(c) || invisible || c == UNDECODED || isBar(c);
    }

    static boolean isBar(int c) {
        return c == '|' || (c > '~' && "¦│┃║╎╏┆┇┊┋｜".indexOf(c) >= 0);
    }

    boolean hasEnded() {
        return limit == END;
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
