package merge2048.board;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.regex.Pattern;
import merge2048.board.Line.Blanks;
import org.jspecify.annotations.Nullable;

/** Splits board text into lines of numbers, in bounded memory, and never reads past the line that it returns. */
final class LineScanner {
    /** Holds the largest board with its size, and one number more to show that a line is longer than that. */
    private static final int PIECE = Board.MAX_SIZE * Board.MAX_SIZE + 2;

    private static final int LONGEST_FIELD = 200;
    private static final int END = -1;

    /** How numerical tools write a whole number: 2.0 or 2.000e+00. */
    private static final Pattern REAL = Pattern.compile("\\d+(\\.\\d+)?([eE]\\+?\\d+)?");

    private final Reader in;
    private final String source;
    private final char[] buffer = new char[8192];
    private final char[] field = new char[LONGEST_FIELD];
    private final long[] values = new long[PIECE];
    private int position;
    private int limit;
    private int number = 1;
    private boolean afterReturn;

    private int count;
    private int words;
    private @Nullable String firstWord;

    LineScanner(Reader in, String source) {
        this.in = in;
        this.source = source;
    }

    /** The next line that holds anything, or null at the end. */
    @Nullable
    Line next() {
        count = 0;
        words = 0;
        firstWord = null;
        int length = 0;
        boolean comment = false;
        Blanks marked = Blanks.NONE;
        Blanks tabbed = Blanks.NONE;
        int marks = 0;
        int tabs = 0;
        while (true) {
            int at = number;
            int c = read();
            boolean lineEnds = c == '\n' || c == END;
            comment = !lineEnds && (comment || c == '#');
            if (!lineEnds && !comment && !isSeparator(c)) {
                if (length == LONGEST_FIELD) {
                    throw error(at, "a field is longer than " + LONGEST_FIELD + " characters");
                }
                field[length++] = (char) c;
                continue;
            }
            if (length > 0) {
                marked = marked.field(count + words == 0, marks);
                tabbed = tabbed.field(count + words == 0, tabs);
                addField(length);
                length = 0;
                marks = 0;
                tabs = 0;
            }
            marks = lineEnds ? 0 : marks + (c == ',' || c == ';' ? 1 : 0);
            tabs = lineEnds ? 0 : tabs + (c == '\t' ? 1 : 0);
            if ((lineEnds && count + words > 0) || (count == PIECE && !comment)) {
                return new Line(at, Arrays.copyOf(values, count), words, firstWord, marked, tabbed);
            }
            if (c == END) {
                return null;
            }
        }
    }

    BadInputException error(int line, String cause) {
        return new BadInputException(source + ", line " + line + ": " + cause);
    }

    private void addField(int length) {
        long value = 0;
        for (int i = 0; i < length && value >= 0; i++) {
            int digit = Character.digit(field[i], 10);
            value = digit < 0 || value > Long.MAX_VALUE / 100 ? -1 : value * 10 + digit;
        }
        if (value >= 0) {
            values[count++] = value;
            return;
        }
        String text = new String(field, 0, length);
        double real = REAL.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
        if (real == Math.rint(real) && real < Board.MAX_TILE) {
            values[count++] = (long) real;
        } else if (words++ == 0) {
            firstWord = length > 24 ? text.substring(0, 24) + "..." : text;
        }
    }

    private static boolean isSeparator(int c) {
        if (c < 128) {
            return c <= ' ' || (!Character.isDigit(c) && ",;|\"`[]".indexOf(c) >= 0);
        }
        return Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT; // a BOM is a format character
    }

    /** The next character, with every kind of line break as one {@code \n}. */
    private int read() {
        if (limit != END && position == limit) {
            try {
                position = 0;
                limit = in.read(buffer);
            } catch (IOException e) {
                throw new UncheckedIOException(source + ": " + e.getMessage(), e);
            }
        }
        if (limit == END) {
            return END;
        }
        char c = buffer[position++];
        boolean secondHalf = afterReturn && c == '\n';
        afterReturn = c == '\r';
        if (secondHalf) {
            return ' ';
        }
        if (c == '\r' || c == '\n' || c == 0x85 || c == 0x2028) {
            number++;
            return '\n';
        }
        if (Character.isISOControl(c) && c != '\t' && c != '\f' && c != 0x1a) { // 0x1a ends a DOS file
            throw error(number, "binary data, not text");
        }
        return c;
    }
}
