package merge2048.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Turns text into {@link Line}s, without its comments. It never reads past the line that it returns. */
final class LineScanner {
    /** A longer shape comes in pieces, which bounds the memory. One piece holds the largest board. */
    private static final int PIECE = 1 << 15;

    private static final int LONGEST_FIELD = 200;
    private static final String SPACING = " \t,;\"";

    private final Text text;
    private final StringBuilder shape = new StringBuilder();
    private final StringBuilder field = new StringBuilder();
    private final List<String> words = new ArrayList<>();
    private long[] numbers = new long[32];
    private int numberCount;
    private int depth;
    private int opensInARow;

    /** The latest bracket or token. */
    private int latest;

    /** The depth of the outermost open brace that starts with a word, as a JSON object does; 0 if there is none. */
    private int objectDepth;

    LineScanner(Text text) {
        this.text = text;
    }

    Line next(Line.Above above) {
        int number = text.line();
        boolean inObject = objectDepth > 0;
        shape.setLength(0);
        words.clear();
        numberCount = 0;
        for (int c = 0; c != '\n' && shape.length() < (depth == 0 || latest == ']' ? PIECE : 2 * PIECE); ) {
            c = addField(text.read(), c);
            c = addSeparator(c == '#' ? addField(c, ' ') : c);
        }
        String spaced = shape.indexOf("|") < 0
                ? shape.toString()
                : withBlankCells(shape.toString().strip());
        return new Line(number, withoutSpacing(spaced), spaced, cells(spaced), List.copyOf(words), inObject, above);
    }

    private static String withoutSpacing(String spaced) {
        char[] tokens = new char[spaced.length()];
        int count = 0;
        for (int at = 0; at < spaced.length(); at++) {
            switch (spaced.charAt(at)) {
                case ' ', '\t', ',', ';', '"' -> {}
                default -> tokens[count++] = spaced.charAt(at);
            }
        }
        return new String(tokens, 0, count);
    }

    /** Puts zeros for the empty cells between the numbers that have been read. */
    private long[] cells(String spaced) {
        long[] cells = new long[Line.count(Line.CELLS, spaced)];
        for (int at = 0, cell = 0, taken = 0; at < spaced.length(); at++) {
            switch (spaced.charAt(at)) {
                case 'N', 'D' -> cells[cell++] = numbers[taken++];
                case '0', '-', '.', '_' -> cell++;
                default -> {}
            }
        }
        return cells;
    }

    /** Bars that touch are one thick bar, except in a table with no spaces, such as {@code |2||4|}. */
    private static String withBlankCells(String spaced) {
        boolean compact = spaced.matches("\\|\\S*\\|") && !spaced.matches("(\\|\\|[^|]){2,}+\\|\\|");
        String line = compact ? spaced : spaced.replaceAll("\\|+", "|");
        boolean blanksAreCells =
                !Line.pattern("[-.0]|[NDWw][^|]*[NDWw]").matcher(line).find();
        return blanksAreCells ? line.replaceAll("(?<=\\|)[" + SPACING + "]*(?=\\|)", "_") : line;
    }

    /** Adds the field, if any, that starts with this character, and returns the separator after it. */
    private int addField(int first, int separatorBefore) {
        field.setLength(0);
        long value = 0;
        int c = first;
        for (; (c == '#' && field.isEmpty()) || !Text.isSeparator(c); c = text.read()) {
            value = value >= 0 && c >= '0' && c <= '9' && field.length() < 17 ? 10 * value + (c - '0') : -1;
            if (field.length() < LONGEST_FIELD) {
                field.append((char) c);
            } else if (Character.isDigit(c) && first != '#') {
                throw text.error(text.line(), "a field is longer than " + LONGEST_FIELD + " characters");
            }
        }
        if (value < 0) {
            return addOtherField(field.toString(), c);
        } else if (field.length() == 3 && continuesNumber(value, separatorBefore)) {
            numbers[numberCount - 1] = 1000 * numbers[numberCount - 1] + value;
            shape.setLength(shape.length() - 1);
        } else if (!field.isEmpty()) {
            addNumber(value, c == ')' && depth < 2);
        }
        return c;
    }

    /** Makes one tile of 1,024. That is never a guess, since no later group of a tile's digits is a tile. */
    private boolean continuesNumber(long group, int separator) {
        boolean setOff =
                (separator == ',' || separator > '~') && shape.length() > 1 && shape.charAt(shape.length() - 2) == 'N';
        for (long tile = 1024; setOff && !Board.isCell(group) && tile <= Board.MAX_TILE; tile *= 2) {
            if (Long.toString(tile).startsWith(Long.toString(1000 * numbers[numberCount - 1] + group))) {
                return true;
            }
        }
        return false;
    }

    private int addOtherField(String word, int next) {
        int line = text.line() - (next == '\n' ? 1 : 0);
        if (word.startsWith("#") && word.matches("#(N/A|NAME\\?|(DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC|ERROR)!)")) {
            throw text.error(line, "'" + word + "' is a spreadsheet's error, not a tile");
        } else if (word.startsWith("#") || word.startsWith("//")) {
            return text.skipLine(next);
        } else if (next == '('
                && Line.pattern("np\\.(u?int|float).*").matcher(word).matches()) {
            int after = addField(text.read(), ' '); // NumPy's np.int64(2)
            return after == ')' ? ' ' : after;
        } else if ((word.equals("...") || word.equals("…")) && depth > (latest == ']' ? 0 : 1)) {
            throw text.error(line, "'" + word + "' leaves cells out; in NumPy, print board.tolist()");
        }
        long number = Fields.number(word);
        char kind = number < 0 ? Fields.shape(word) : 'N';
        if (number >= 0) {
            addNumber(number, word.endsWith("."));
            return next;
        } else if (Line.CELLS.indexOf(kind) < 0) {
            words.add(word.length() > 24 ? word.substring(0, 24) + "..." : word);
            objectDepth = objectDepth == 0 && latest == '{' ? depth : objectDepth;
            opensInARow = latest == '{' ? 0 : opensInARow;
        }
        add(kind);
        return next;
    }

    private void addNumber(long value, boolean dressed) {
        numbers = numberCount < numbers.length ? numbers : Arrays.copyOf(numbers, 2 * numberCount);
        numbers[numberCount] = value;
        numberCount += value > 0 ? 1 : 0;
        add(value == 0 ? '0' : dressed ? 'D' : 'N');
    }

    private void add(char kind) {
        if (opensInARow > 1) {
            shape.append('^');
        }
        shape.append(kind);
        opensInARow = 0;
        latest = kind;
    }

    /** Returns the separator, or a line break at the end of the text. */
    private int addSeparator(int c) {
        char last = shape.isEmpty() ? '\n' : shape.charAt(shape.length() - 1);
        if (c == '\n' || c == Text.END) {
            return '\n';
        } else if (c == '[' || c == '{' || c == '(') {
            shape.append('[');
            opensInARow++;
            depth++;
            latest = c;
        } else if (c == ']' || c == '}' || c == ')') {
            shape.append(c == ']' && depth == 1 && latest == '[' && last == ' ' ? "_]" : "]"); // [2][ ][4]
            opensInARow = 0;
            depth = Math.max(depth - 1, 0);
            objectDepth = depth < objectDepth ? 0 : objectDepth;
            latest = ']';
        } else if (c == '"' && last == '"' && depth > 0) {
            add('.'); // JSON's empty string
        } else if (c == ',' && opensInARow > 1) {
            throw text.error(text.line(), Grid.BLANK_CELL_ERROR);
        } else if (Text.isBar(c)) {
            shape.append('|');
        } else if (c != ' ' && SPACING.indexOf(c) >= 0) {
            shape.append((char) c);
        } else if (last != ' ') {
            shape.append(' ');
        }
        return c;
    }
}
