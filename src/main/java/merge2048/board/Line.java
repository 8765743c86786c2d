package merge2048.board;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * A line of board text, and what can be told from it alone.
 *
 * @param source what messages call the text
 * @param number counted from 1; the pieces of a very long line share it
 * @param shape one {@link Token} for each token; empty at the end of the text
 * @param cells the values of its cells; a size counts as one
 * @param spaced the shape with its spaces, tabs, commas, semicolons and quotes
 * @param inObject whether it starts inside a JSON object
 */
record Line(
        String source,
        int number,
        String shape,
        long[] cells,
        List<String> words,
        String spaced,
        boolean inObject,
        Above above) {
    static final String FORMS_HINT = "; a board is rows of numbers, a table, or a nested list such as [[2,0],[4,4]]";

    static final String BLANKS = "\\|?(_\\|)+"; // |   |   |
    static final String PADDING = "|_|"; // |       |, which pads a frame; with no frame, it is three blank cells

    private static final long MAX_INPUT_TILE = 1L << 30;
    private static final Map<String, Pattern> PATTERNS = new ConcurrentHashMap<>();

    /** What was passed over right before a line. A blank row is one of bare commas or tabs, as a spreadsheet saves it. */
    record Above(boolean rule, boolean blankLine, int blankRows) {
        static final Above NOTHING = new Above(false, false, 0);

        boolean isGap() {
            return blankLine || blankRows > 0;
        }
    }

    static Pattern pattern(String regex) {
        return PATTERNS.computeIfAbsent(regex, Pattern::compile);
    }

    /** Whether some part of the text matches. */
    static boolean finds(String regex, String text) {
        return pattern(regex).matcher(text).find();
    }

    /** A shape without its tokens of these kinds. */
    static String without(String kinds, String shape) {
        StringBuilder rest = new StringBuilder(shape.length());
        for (int at = 0; at < shape.length(); at++) {
            char kind = shape.charAt(at);
            if (kinds.indexOf(kind) < 0) {
                rest.append(kind);
            }
        }
        return rest.toString();
    }

    /** How many tokens of a shape are of these kinds. */
    static int count(String kinds, String shape) {
        int count = 0;
        for (int at = 0; at < shape.length(); at++) {
            count += kinds.indexOf(shape.charAt(at)) >= 0 ? 1 : 0;
        }
        return count;
    }

    int count(String kinds) {
        return count(kinds, shape);
    }

    int count(char kind) {
        return count(String.valueOf(kind));
    }

    boolean has(char kind) {
        return shape.indexOf(kind) >= 0;
    }

    /** Whether the shape matches. No regex is tried on plain numbers, since the first one slows the program's start. */
    boolean is(String regex) {
        return !isEnd() && !isPlainNumbers() && pattern(regex).matcher(shape).matches();
    }

    int width() {
        return cells.length;
    }

    boolean isEnd() {
        return shape.isEmpty();
    }

    /** It stops at the first other token, since a long list of boards on one line is asked again for each board. */
    boolean isPlainNumbers() {
        for (int at = 0; at < shape.length(); at++) {
            if (Token.PLAIN_NUMBERS.indexOf(shape.charAt(at)) < 0) {
                return false;
            }
        }
        return !isEnd();
    }

    boolean isRowOf(int size) {
        return width() == size && words.isEmpty() && !has(Token.LIST_START);
    }

    boolean hasDelimiters() {
        return count(Token.DELIMITERS, spaced) > 0;
    }

    /** Whether its first number is 0 or a tile, and so need not be a size. */
    boolean startsWithCell() {
        return width() > 0 && Board.isCell(cells[0]);
    }

    /** Such as {@code - - -}: an empty row, or else decoration. */
    boolean isMarksOnly() {
        return width() > 0 && count(Token.MARKS + Token.BAR) == shape.length();
    }

    /** Mostly words, as in "Board 1". A row with a typing mistake is mostly cells. */
    boolean isTitle() {
        if (!has(Token.WORD)) {
            return words.size() > width();
        }
        int titleTokens = count(Token.WORDS + Token.ORDINAL + Token.DASH + Token.OTHER_MARK);
        return titleTokens >= count(Token.PLAIN_NUMBERS);
    }

    /** Whether it could be a table's header: words, or column numbers such as 0 1 2 or 1 2 3, which are no tiles. */
    boolean namesColumns() {
        boolean countsUp = width() > 1 && cells[0] <= 1;
        for (int at = 1; countsUp && at < width(); at++) {
            countsUp = cells[at] == cells[0] + at;
        }
        return countsUp ? count(Token.BAR) > 1 : has(Token.BAR) && isTitle();
    }

    /** Whether its cells are a size and a board, any number of times. */
    boolean holdsWholeBoards() {
        int at = 0;
        while (at < width() && cells[at] >= 1 && cells[at] <= Board.MAX_SIZE) {
            at += (int) (1 + cells[at] * cells[at]);
        }
        return at == width() && at > 0;
    }

    /** Whether it is N groups of N cells, as {@code [2 0; 4 4]} and <code>{2, 0}, {4, 4}</code> are. */
    boolean isSquareOfGroups() {
        int side = (int) Math.sqrt(width());
        String ignored = Token.SPACES + Token.OPEN + ",\t";
        String groups = without(ignored, spaced) + Token.CLOSE; // [2 0; 4 4] gives N0;NN]]
        String groupEnd = "[\\];|]";
        String group = "[" + Token.CELLS + "]{" + side + "}" + groupEnd + "++";
        return side > 1 && groups.matches(groupEnd + "*(" + group + "){" + side + "}");
    }

    BadInputException error(String cause) {
        return Text.error(source, number, cause);
    }

    BadInputException notACell(String word) {
        return error("'" + word + "' is not a size or a tile" + (has(Token.OPEN) ? FORMS_HINT : ""));
    }

    void refuseWords() {
        if (!words.isEmpty()) {
            throw notACell(words.get(0));
        }
    }

    /** Returns a size that this line gives, or refuses it. */
    int checkSize(long size) {
        try {
            return Board.checkSize(size);
        } catch (BadInputException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }

    /** Returns the exponents of a row that this line gives, or refuses its width or a tile. */
    byte[] checkRow(long[] row, int size) {
        if (row.length != size) {
            String fault = row.length < size ? "a short row" : "a long row";
            throw error(fault + ": expected " + size + " cells, found " + row.length);
        }
        byte[] exponents = new byte[size];
        for (int at = 0; at < size; at++) {
            if (!Board.isCell(row[at])) {
                throw error("tile " + row[at] + " is not 0 or a power of two from 2 up");
            } else if (row[at] > MAX_INPUT_TILE) {
                throw error("tile " + row[at] + " is above the limit of 2^30");
            }
            exponents[at] = Board.exponentOf(row[at]);
        }
        return exponents;
    }
}
