package merge2048.board;

import org.jspecify.annotations.Nullable;

/** Splits board text into lines of tokens, in bounded memory, and never reads past the line that it returns. */
final class LineScanner {
    /** Holds the largest board with its size, and one cell more to show that a line is longer than that. */
    private static final int PIECE = Board.MAX_SIZE * Board.MAX_SIZE + 2;

    private static final int LONGEST_FIELD = 200;
    private static final int LONGEST_PLAIN_NUMBER = 17;
    private static final String BARS = "|¦│┃║╎╏┆┇┊┋｜";
    private static final String SEPARATORS = ",;|\"`[]{}()#";

    private final Text text;
    private final char[] field = new char[LONGEST_FIELD];
    private Line line = new Line(0, 0);
    private @Nullable Bars bars;

    /** The latest separator. */
    private int previous;

    /** Whether the latest field ended at that separator, with no other between. */
    private boolean afterField;

    /** How many brackets are open. */
    private int depth;

    /** Whether the latest field or bracket, on any line, was a closing bracket. */
    private boolean afterClose;

    /** Whether the scanner is within the parentheses of {@code np.int64(2)}. */
    private boolean inScalar;

    // The latest fields read as one number with its thousands set off, and how many fields that takes.
    private long joined;
    private int joinedFields;

    // The groups of cells on the line: how many, where the latest began, and their common width or -1.
    private int groups;
    private int groupStart;
    private int groupWidth;

    LineScanner(Text text) {
        this.text = text;
    }

    /** The next line, which may hold nothing, or null at the end. */
    @Nullable
    Line next() {
        int number = text.line();
        int c = text.read();
        if (c == Text.END) {
            return null;
        }
        line = new Line(number, line.opensAtEnd());
        bars = null;
        previous = '\n';
        joinedFields = 0;
        groups = 0;
        groupStart = 0;
        for (; ; c = text.read()) {
            boolean isField = !isSeparator(c);
            c = isField ? readField(c) : c;
            c = c == '#' ? readComment() : c;
            if (c == '\n' || c == Text.END) {
                break;
            }
            if (c != ' ') {
                addSeparator(c, isField ? 0 : previous);
            }
            previous = c;
            afterField = isField;
            if (line.cells >= PIECE || line.length >= 4 * PIECE) {
                break;
            }
        }
        if (bars != null) {
            bars.finish();
        }
        endGroup();
        line.squareOfGroups = groups > 1 && groups == groupWidth;
        return line;
    }

    /** Adds the field that starts with {@code first}, and returns the character after it. */
    private int readField(int first) {
        int length = 0;
        long value = 0;
        int c = first;
        for (; c >= '0' && c <= '9' && length < LONGEST_PLAIN_NUMBER; c = text.read()) {
            field[length++] = (char) c;
            value = value * 10 + (c - '0');
        }
        if (!isSeparator(c)) {
            return readOtherField(length, c);
        }
        line.addNumber(value, !inScalar && (previous == '(' || previous == '{' || c == ')' || c == '}'));
        joinThousands(value, length);
        endField();
        return c;
    }

    /** Goes on with a field that has turned out to be more than plain digits. */
    private int readOtherField(int digits, int next) {
        int length = digits;
        int c = next;
        for (; !isSeparator(c); c = text.read()) {
            if (length < LONGEST_FIELD) {
                field[length++] = (char) c;
            } else if (!Field.drawsRules(c)) {
                throw text.error(line.number, "a field is longer than " + LONGEST_FIELD + " characters");
            }
        }
        String word = new String(field, 0, length);
        joinedFields = 0;
        if ((depth > 1 || (depth == 1 && afterClose)) && Field.isElision(word)) {
            throw text.error(line.number, "'" + word + "' leaves cells out; in NumPy, print board.tolist()");
        }
        if (word.startsWith("//")) {
            return skipLine(c);
        }
        if (c == '(' && Field.isScalarType(word)) {
            inScalar = true;
            return ' ';
        }
        Field.addTo(line, word);
        endField();
        return c;
    }

    private void endField() {
        afterClose = false;
        line.commas.addField();
        line.tabs.addField();
    }

    /** Makes one tile of 1,024. That is never a guess, since no such tile's groups of digits are all tiles. */
    private void joinThousands(long value, int digits) {
        boolean setOff = afterField && (previous == ',' || previous > '~');
        if (!setOff || digits != 3 || joinedFields == 0 || joinedFields == 4) {
            joined = value;
            joinedFields = digits <= 3 && value > 0 ? 1 : 0;
            return;
        }
        joined = joined * 1000 + value;
        joinedFields++;
        if (Board.isCell(joined)) {
            line.length -= joinedFields;
            line.cells -= joinedFields;
            line.addNumber(joined, false);
            joinedFields = 0;
        }
    }

    /** {@code touching} is the separator right before this one, or 0 after a field. */
    private void addSeparator(int c, int touching) {
        switch (c) {
            case ',' -> line.commas.addSeparator();
            case '\t' -> line.tabs.addSeparator();
            case ';' -> {
                line.commas.addSeparator();
                endGroup();
            }
            case '"' -> {
                if (touching == '"' && depth > 0) {
                    line.addEmpty(Line.MARK);
                }
            }
            case '[', '{', '(' -> {
                line.addBracket(Line.OPEN);
                depth++;
                afterClose = false;
            }
            case ']', '}', ')' -> {
                if (c == ']' && touching == ' ' && depth == 1 && line.endsWithOpen()) { // [2][ ][4]
                    line.addEmpty(Line.BLANK);
                }
                if (!inScalar) {
                    line.addBracket(Line.CLOSE);
                    depth = Math.max(depth - 1, 0);
                    afterClose = true;
                    endGroup();
                }
                inScalar = false;
            }
            default -> {
                if (BARS.indexOf(c) >= 0) {
                    bars = bars == null ? new Bars(line) : bars;
                    bars.add(BARS.indexOf(touching) >= 0, touching == ' ');
                    joinedFields = 0;
                    endGroup();
                }
            }
        }
    }

    private void endGroup() {
        int width = line.cells - groupStart;
        if (width > 0) {
            groupWidth = groups == 0 || width == groupWidth ? width : -1;
            groupStart = line.cells;
            groups++;
        }
    }

    /** Passes over what follows a {@code #}, unless that is a cell such as {@code #DIV/0!}. */
    private int readComment() {
        int length = 0;
        int c = '#';
        do {
            field[length++] = (char) c;
            c = text.read();
        } while (!isSeparator(c) && length < LONGEST_FIELD);
        String word = new String(field, 0, length);
        if (length > 1 && Character.isUpperCase(field[1]) && Field.isSpreadsheetError(word)) {
            throw text.error(line.number, "'" + word + "' is a spreadsheet's error, not a tile");
        }
        return skipLine(c);
    }

    private int skipLine(int from) {
        int c = from;
        while (c != '\n' && c != Text.END) {
            c = text.read();
        }
        return c;
    }

    private static boolean isSeparator(int c) {
        if (c <= '~') {
            return c <= ' ' || ((c < '0' || c > '9') && SEPARATORS.indexOf(c) >= 0);
        }
        // A byte-order mark is a format character.
        return Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT || BARS.indexOf(c) >= 0;
    }
}
