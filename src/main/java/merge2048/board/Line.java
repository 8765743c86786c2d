package merge2048.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A line of board text as tokens: cells, brackets and words. {@link LineScanner} fills it, and readers then take the
 * tokens from left to right. A very long line comes in pieces that share its number.
 *
 * <pre>b = [[2, -],  ->  word word OPEN OPEN 2 0 CLOSE</pre>
 */
final class Line {
    // A token is a cell's value, or else one of these. The line's second word is FIRST_WORD - 1, and so on.
    static final long OPEN = -1;
    static final long CLOSE = -2;
    static final long FIRST_WORD = -3;

    // The ways to write an empty cell, as bits of a set.
    static final int ZERO = 1;
    static final int DASH = 2;
    static final int MARK = 4;
    static final int BLANK = 8;

    final Gaps commas = new Gaps();
    final Gaps tabs = new Gaps();
    final List<String> words = new ArrayList<>();

    /** Counted from 1. */
    final int number;

    /** The opening brackets that the text ended with before this line. */
    final int opensAbove;

    long[] tokens = new long[24];
    int length;

    /** How many tokens a reader has taken. */
    int taken;

    /** How many tokens are cells. A size counts as one. */
    int cells;

    /** How many cells are marks or blanks, and not numbers. */
    int marks;

    /** The set of ways in which the line writes empty cells. */
    int empties;

    /** How many numbers are written as a title might write them: {@code 2.} or {@code (2)}. */
    int dressed;

    /** How many words are pieces of a rule, such as {@code +---+}. */
    int strokes;

    int opens;
    int closes;
    int bars;

    /** Whether brackets, semicolons or bars part the cells into N groups of N. */
    boolean squareOfGroups;

    /** Whether the line has a bar at one end only, so that a blank cell may stand at that end. */
    boolean lopsided;

    // What Lines passed over right before this line.
    int rulesAbove;
    int blankRowsAbove;
    boolean closedAbove;

    Line(int number, int opensAbove) {
        this.number = number;
        this.opensAbove = opensAbove;
    }

    void addNumber(long value, boolean isDressed) {
        add(value);
        cells++;
        dressed += isDressed ? 1 : 0;
        empties |= value == 0 ? ZERO : 0;
    }

    void addEmpty(int way) {
        add(0);
        cells++;
        marks++;
        empties |= way;
    }

    void addWord(String word, boolean isStroke) {
        add(FIRST_WORD - words.size());
        words.add(word);
        strokes += isStroke ? 1 : 0;
    }

    void addBracket(long bracket) {
        add(bracket);
        opens += bracket == OPEN ? 1 : 0;
        closes += bracket == CLOSE ? 1 : 0;
    }

    private void add(long token) {
        if (length == tokens.length) {
            tokens = Arrays.copyOf(tokens, 2 * length);
        }
        tokens[length++] = token;
    }

    String word(long token) {
        return words.get((int) (FIRST_WORD - token));
    }

    /** The value of the cell with this index, brackets and words not counted. */
    long cell(int index) {
        if (cells == length) {
            return tokens[index];
        }
        int at = -1;
        for (int seen = 0; seen <= index; seen += tokens[at] >= 0 ? 1 : 0) {
            at++;
        }
        return tokens[at];
    }

    boolean endsWithOpen() {
        return length > 0 && tokens[length - 1] == OPEN;
    }

    /** The opening brackets that the text ends with after this line. */
    int opensAtEnd() {
        int at = length;
        while (at > 0 && tokens[at - 1] == OPEN) {
            at--;
        }
        return length - at + (at == 0 ? opensAbove : 0);
    }

    /** The index of the first token not yet taken that starts a row right inside two brackets, or -1. */
    int listStart() {
        int run = taken == 0 ? opensAbove : 0;
        for (int at = taken; at < length && opens + opensAbove > 1; at++) {
            if (run > 1 && (tokens[at] >= 0 || isBadFirstCell(at))) {
                return at;
            }
            run = tokens[at] == OPEN ? run + 1 : 0;
        }
        return -1;
    }

    /** Tells the word in {@code [[nan, 2], [} from those in <code>[{"board": [[</code> and {@code [[Board 1]]}. */
    private boolean isBadFirstCell(int index) {
        int at = index;
        while (at < length && tokens[at] != OPEN && tokens[at] != CLOSE) {
            at++;
        }
        return at > index && at < length && tokens[at] == CLOSE && (at + 1 == length || tokens[at + 1] == OPEN);
    }

    /** Whether the cells are a size and a board, any number of times. */
    boolean holdsWholeBoards() {
        int at = 0;
        while (at < cells) {
            long size = cell(at);
            if (size < 1 || size > Board.MAX_SIZE) {
                return false;
            }
            at += (int) (1 + size * size);
        }
        return at == cells && cells > 0;
    }

    /** A line that is drawn, such as {@code +---+---+} or {@code |:--|:--|}. */
    boolean isRule() {
        return strokes > 0 && strokes == words.size() && cells == marks && opens + closes == 0;
    }

    /** Only marks or blanks, such as {@code - - -}: an empty row, or else decoration. */
    boolean isMarksOnly() {
        return marks > 0 && marks == length;
    }

    /** Whether this is a table's header of 0 1 2 or 1 2 3, which no row can be. */
    boolean numbersColumns() {
        boolean counts = bars > 1 && cells > 1 && cells == length && tokens[0] <= 1;
        for (int at = 1; counts && at < length; at++) {
            counts = tokens[at] == tokens[0] + at;
        }
        return counts;
    }

    boolean isRowOf(int size) {
        return cells == size && words.isEmpty() && listStart() < 0;
    }

    /** Mostly words, as in "Board 1". A row with a typing mistake is mostly cells. */
    boolean isTitle() {
        if (words.isEmpty()) {
            return false;
        }
        int letters = 0;
        boolean digits = false;
        for (char c : words.get(0).toCharArray()) {
            letters += Character.isLetter(c) ? 1 : 0;
            digits |= Character.isDigit(c);
        }
        if (words.size() == 1 && marks > 1 && digits && letters < 2) {
            return false; // a mistyped tile among marks
        }
        int plain = cells - marks - dressed;
        int others = words.size() + marks + dressed;
        return others > plain || (others == plain && letters > 1);
    }
}
