package merge2048.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;

/**
 * Turns text into {@link Line}s, without its comments. It never reads past the line that it returns. A <em>field</em> is
 * what stands between two separators, such as {@code 16} or {@code Board}.
 */
final class LineScanner {
    /** A longer shape comes in pieces, which bounds the memory. One piece holds the largest board. */
    private static final int PIECE = 1 << 15;

    private static final int LONGEST_FIELD = 200;
    private static final int LONGEST_WORD_IN_MESSAGE = 24;

    // Regexes for spaced shapes.
    private static final String UNSPACED_TABLE_ROW = "\\|\\S*\\|"; // |2||4|
    private static final String DOUBLE_BARS_THROUGHOUT = "(\\|\\|[^|]){2,}+\\|\\|"; // ||2||4||
    private static final String WRITTEN_EMPTY_CELL = "[-.0]"; // | 0 | or | - |
    private static final String TWO_FIELDS_IN_A_CELL = "[NDWw][^|]*[NDWw]"; // | 2 4 |
    private static final String BLANK_BETWEEN_BARS = "(?<=\\|)[" + Token.SPACING + "]*(?=\\|)"; // |   |

    private final Text text;
    private final StringBuilder spaced = new StringBuilder();
    private final StringBuilder field = new StringBuilder();
    private final List<String> words = new ArrayList<>();

    /** The line's numbers above 0. */
    private long[] numbers = new long[32];

    private int numberCount;
    private int bracketDepth;
    private int opensInARow;

    /** The kind of the latest field or closing bracket, or the latest opening bracket as it was written. */
    private int latest;

    /** The depth of the outermost open brace that starts with a word, as a JSON object does; 0 outside of any. */
    private int objectDepth;

    LineScanner(Text text) {
        this.text = text;
    }

    Line next(Line.Above above) {
        int number = text.line();
        boolean inObject = objectDepth > 0;
        spaced.setLength(0);
        words.clear();
        numberCount = 0;
        int separator = ' ';
        while (!Text.endsLine(separator) && !isPieceFull()) {
            separator = addField(text.read(), separator);
            if (separator == '#') { // ends one field and starts the next, as in 4#comment
                separator = addField('#', ' ');
            }
            addSeparator(separator);
        }
        String tokens = withBlankCells(spaced.toString());
        String shape = Line.without(Token.SPACING, tokens);
        return new Line(text.source(), number, shape, cells(shape), List.copyOf(words), tokens, inObject, above);
    }

    /** Inside brackets a piece may grow to twice the length, so that it can end after a closing one. */
    private boolean isPieceFull() {
        boolean goodPlaceToEnd = bracketDepth == 0 || latest == Token.CLOSE;
        return spaced.length() >= (goodPlaceToEnd ? PIECE : 2 * PIECE);
    }

    /** Puts zeros for the empty cells between the numbers that have been read. */
    private long[] cells(String shape) {
        long[] cells = new long[Line.count(Token.CELLS, shape)];
        int cell = 0;
        int number = 0;
        for (int at = 0; at < shape.length(); at++) {
            switch (shape.charAt(at)) {
                case Token.NUMBER, Token.ORDINAL -> cells[cell++] = numbers[number++];
                case Token.ZERO, Token.DASH, Token.OTHER_MARK, Token.BLANK -> cell++;
                default -> {}
            }
        }
        return cells;
    }

    /** Marks the blank cells of a table's row. Bars that touch are one thick bar, unless the row has no spaces. */
    private static String withBlankCells(String spaced) {
        if (spaced.indexOf(Token.BAR) < 0) {
            return spaced;
        }
        String row = spaced.strip();
        if (!row.matches(UNSPACED_TABLE_ROW) || row.matches(DOUBLE_BARS_THROUGHOUT)) {
            row = row.replaceAll("\\|+", "|");
        }
        boolean blanksAreSpacing = Line.finds(WRITTEN_EMPTY_CELL, row) || Line.finds(TWO_FIELDS_IN_A_CELL, row);
        return blanksAreSpacing ? row : row.replaceAll(BLANK_BETWEEN_BARS, String.valueOf(Token.BLANK));
    }

    /** Adds the field, if any, that starts with this character, and returns the separator after it. */
    private int addField(int first, int separatorBefore) {
        int separator = readField(first);
        if (field.isEmpty()) {
            return separator;
        } else if (!isPlainNumber(field)) {
            return addOtherField(field.toString(), separator);
        }
        long value = Long.parseLong(field, 0, field.length(), 10);
        if (field.length() == 3 && continuesNumber(value, separatorBefore)) {
            numbers[numberCount - 1] = 1000 * numbers[numberCount - 1] + value;
            spaced.setLength(spaced.length() - 1); // takes back the separator
        } else {
            boolean ordinal = separator == ')' && bracketDepth < 2;
            addNumber(value, ordinal ? Token.ORDINAL : Token.NUMBER);
        }
        return separator;
    }

    /** Fills {@link #field}, and returns the separator after it. An overlong field is cut, unless that loses a digit. */
    private int readField(int first) {
        field.setLength(0);
        int c = first;
        while (!Text.isSeparator(c) || (c == '#' && field.isEmpty())) {
            if (field.length() < LONGEST_FIELD) {
                field.append((char) c);
            } else if (Character.isDigit(c) && first != '#') {
                throw text.error("a field is longer than " + LONGEST_FIELD + " characters");
            }
            c = text.read();
        }
        return c;
    }

    private static boolean isPlainNumber(StringBuilder field) {
        boolean plain = field.length() <= Fields.MAX_DIGITS;
        for (int at = 0; plain && at < field.length(); at++) {
            plain = Text.isAsciiDigit(field.charAt(at));
        }
        return plain;
    }

    /** Whether three digits go on the number before, as in 1,024. A group such as 512 is a tile of its own. */
    private boolean continuesNumber(long group, int separator) {
        boolean groupsThousands = separator == ',' || !Text.isAscii(separator); // such as a no-break space
        boolean afterNumber = spaced.length() > 1 && spaced.charAt(spaced.length() - 2) == Token.NUMBER;
        if (!groupsThousands || !afterNumber || Board.isCell(group)) {
            return false;
        }
        String joined = Long.toString(1000 * numbers[numberCount - 1] + group);
        for (long tile = 1024; tile <= Board.MAX_TILE; tile *= 2) {
            if (Long.toString(tile).startsWith(joined)) {
                return true;
            }
        }
        return false;
    }

    /** Adds a field that is not plain digits, and returns the separator after all that it has read. */
    private int addOtherField(String word, int separator) {
        int line = separator == '\n' ? text.line() - 1 : text.line();
        boolean inList = bracketDepth > (latest == Token.CLOSE ? 0 : 1);
        boolean comment = word.startsWith("#") || word.startsWith("//");
        if (comment && word.matches(Fields.SPREADSHEET_ERROR)) {
            throw Text.error(text.source(), line, "'" + word + "' is a spreadsheet's error, not a tile");
        } else if (comment) {
            return text.skipLine(separator);
        } else if (separator == '(' && Line.finds(Fields.NUMPY_TYPE, word)) {
            int afterNumber = addField(text.read(), ' ');
            return afterNumber == ')' ? ' ' : afterNumber;
        } else if (inList && (word.equals("...") || word.equals("…"))) {
            throw Text.error(text.source(), line, "'" + word + "' leaves cells out; in NumPy, print board.tolist()");
        }
        OptionalLong number = Fields.number(word);
        if (number.isPresent()) {
            addNumber(number.getAsLong(), word.endsWith(".") ? Token.ORDINAL : Token.NUMBER);
        } else {
            boolean leadingSign = spaced.isEmpty() && word.length() == 1 && !Text.isAscii(word.charAt(0));
            addWordOrMark(word);
            if (leadingSign && separator == Token.NO_BREAK_SPACE) {
                spaced.append(Token.NO_BREAK_SPACE);
            }
        }
        return separator;
    }

    private void addWordOrMark(String word) {
        char kind = Fields.kind(word);
        if (Token.WORDS.indexOf(kind) >= 0) {
            boolean tooLong = word.length() > LONGEST_WORD_IN_MESSAGE;
            words.add(tooLong ? word.substring(0, LONGEST_WORD_IN_MESSAGE) + "..." : word);
            if (latest == '{') { // the brace starts a JSON object, not a list
                objectDepth = objectDepth == 0 ? bracketDepth : objectDepth;
                opensInARow = 0;
            }
        }
        add(kind);
    }

    private void addNumber(long value, char kind) {
        if (value == 0) {
            add(Token.ZERO);
            return;
        }
        if (numberCount == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * numberCount);
        }
        numbers[numberCount++] = value;
        add(kind);
    }

    private void add(char kind) {
        if (opensInARow > 1) {
            spaced.append(Token.LIST_START);
        }
        spaced.append(kind);
        opensInARow = 0;
        latest = kind;
    }

    private void addSeparator(int c) {
        if (c == '[' || c == '{' || c == '(') {
            spaced.append(Token.OPEN);
            opensInARow++;
            bracketDepth++;
            latest = c;
        } else if (c == ']' || c == '}' || c == ')') {
            closeBracket(c);
        } else if (c == '"' && endsWith('"') && bracketDepth > 0) {
            add(Token.OTHER_MARK); // JSON's empty string
        } else if (c == ',' && opensInARow > 1) {
            throw text.error(Separators.BLANK_CELL_ERROR);
        } else if (Text.isBar(c)) {
            spaced.append(Token.BAR);
        } else if (c == '"' || Token.DELIMITERS.indexOf(c) >= 0) {
            spaced.append((char) c);
        } else if (!Text.endsLine(c) && !endsWith(' ')) {
            spaced.append(' ');
        }
    }

    private void closeBracket(int bracket) {
        boolean emptyBox = bracket == ']' && latest == '[' && endsWith(' '); // as in [2][ ][4]
        if (emptyBox && bracketDepth == 1) {
            spaced.append(Token.BLANK);
        }
        spaced.append(Token.CLOSE);
        opensInARow = 0;
        bracketDepth = Math.max(bracketDepth - 1, 0);
        objectDepth = bracketDepth < objectDepth ? 0 : objectDepth;
        latest = Token.CLOSE;
    }

    private boolean endsWith(char c) {
        return !spaced.isEmpty() && spaced.charAt(spaced.length() - 1) == c;
    }
}
