package merge2048.board;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * A line of board text. Its shape has one character for each token, so that regular expressions can tell its form.
 *
 * <pre>
 * N  a number above 0       -  a dash for an empty cell   W  a word of two letters or more   [ ]  any brackets
 * D  one written as 2.      .  another mark for one       w  any other word                  |    a bar
 * 0  zero                   _  a blank between bars       =  a stroke, such as +---+         ^    a list's first cell follows
 *
 * board = [[2, -],   has the shape   W=[[^N-]
 * </pre>
 *
 * @param number counted from 1; the pieces of a very long line share it
 * @param spaced the shape with its spaces, tabs, commas, semicolons and quotes
 * @param cells the values of its cells; a size counts as one
 * @param inObject whether it starts inside a JSON object
 */
record Line(int number, String shape, String spaced, long[] cells, List<String> words, boolean inObject, Above above) {
    static final String CELLS = "ND0-._";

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

    /** Whether the shape matches. A line of plain numbers matches nothing, which spares a short program the patterns. */
    boolean is(String regex) {
        return count("N0") < shape.length() && pattern(regex).matcher(shape).matches();
    }

    /** Whether some part of the spaced shape matches. */
    boolean has(String regex) {
        return pattern(regex).matcher(spaced).find();
    }

    /** How many of its tokens are of these kinds. */
    int count(String kinds) {
        return count(kinds, shape);
    }

    static int count(String kinds, String shape) {
        int count = 0;
        for (int kind = 0; kind < kinds.length(); kind++) {
            for (int at = 0; at < shape.length(); at++) {
                count += shape.charAt(at) == kinds.charAt(kind) ? 1 : 0;
            }
        }
        return count;
    }

    int width() {
        return cells.length;
    }

    boolean isEnd() {
        return shape.isEmpty();
    }

    boolean isRowOf(int size) {
        return width() == size && words.isEmpty() && !shape.contains("^");
    }

    /** Such as {@code - - -}: an empty row, or else decoration. */
    boolean isMarksOnly() {
        return width() > 0 && is("[-._|]+");
    }

    /** Mostly words, as in "Board 1". A row with a typing mistake is mostly cells. */
    boolean isTitle() {
        return shape.contains("W") ? count("Ww=D-.") >= count("N0") : words.size() > width();
    }

    /** Whether it could be a table's header. No row of tiles reads 0 1 2 or 1 2 3. */
    boolean namesColumns() {
        boolean counts = width() > 1 && cells[0] <= 1;
        for (int at = 1; counts && at < width(); at++) {
            counts = cells[at] == cells[0] + at;
        }
        return counts ? count("|") > 1 : shape.contains("|") && isTitle();
    }

    /** Whether its cells are a size and a board, any number of times. */
    boolean holdsWholeBoards() {
        int at = 0;
        while (at < width() && cells[at] >= 1 && cells[at] <= Board.MAX_SIZE) {
            at += (int) (1 + cells[at] * cells[at]);
        }
        return at == width() && at > 0;
    }
}
