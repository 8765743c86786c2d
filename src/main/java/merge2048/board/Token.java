package merge2048.board;

/**
 * The kinds of token in board text. A line's <em>shape</em> has one of these characters for each of its tokens. They are
 * characters, not an enum, so that a regex can match a shape.
 *
 * <pre>board = [[2, -],   has the shape   W=[[^N-]</pre>
 */
final class Token {
    static final char NUMBER = 'N'; // a number above 0
    static final char ORDINAL = 'D'; // one written as 2. or 2), which may be a tile or may number a title
    static final char ZERO = '0';
    static final char DASH = '-'; // a dash for an empty cell
    static final char OTHER_MARK = '.'; // any other mark for an empty cell, such as * or null
    static final char BLANK = '_'; // an empty cell that is a blank between bars
    static final char WORD = 'W'; // a word of two letters or more
    static final char SYMBOL = 'w'; // a word with fewer letters, such as A or 4x4
    static final char STROKE = '='; // a part of a drawn line, such as +---+
    static final char OPEN = '['; // any opening bracket
    static final char CLOSE = ']'; // any closing bracket
    static final char BAR = '|';
    static final char LIST_START = '^'; // put before the first cell of a nested list

    // Sets of kinds. The dash comes first, so that a set can stand between a regex's brackets.
    static final String MARKS = "" + DASH + OTHER_MARK + BLANK;
    static final String PLAIN_NUMBERS = "" + NUMBER + ZERO;
    static final String CELLS = MARKS + PLAIN_NUMBERS + ORDINAL;
    static final String WORDS = "" + WORD + SYMBOL + STROKE;

    // What a spaced shape has between its tokens. Delimiters end a cell, as in a spreadsheet's file.
    static final String DELIMITERS = ",;\t";
    static final char NO_BREAK_SPACE = '\u00a0'; // kept only after a sign that starts a line, as in § 1
    static final String SPACES = " \"" + NO_BREAK_SPACE;
    static final String SPACING = DELIMITERS + SPACES;

    private Token() {}
}
