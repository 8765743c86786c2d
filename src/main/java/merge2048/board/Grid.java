package merge2048.board;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads one board that has a line for each row, bare or drawn as a table.
 *
 * <p>A line such as {@code - - -} or {@code | | |} may be an empty row or decoration. It is a row unless the other rows
 * write their empty cells in another way. Where they do not settle it, the line is taken for a row, and
 * {@link #checkBelow} refuses the board if the text then has a row too many.
 */
final class Grid {
    private static final String DRAWN_WITH_BARS = "[-_]*\\|[-_|]*"; // | - | - | or |   |   |
    private static final String DASHES = "-+"; // - - -
    private static final String OPENS_BRACKET = "\\[[^\\]]*"; // [2 0
    private static final String CLOSES_BRACKET = "[^\\[]*]"; // 4 4]
    private static final String TRAILING_DELIMITER = "[^\\[]*[,;] ?"; // the spaced shape of 2,4,

    private final Lines lines;
    private final int size;
    private final boolean sized;
    private final List<Line> rows = new ArrayList<>();

    /** The kinds of {@link Token} that stand for empty cells in the rows that have numbers. */
    private String emptyKinds = "";

    /** A row that may be decoration after all. */
    private @Nullable Line doubtful;

    private @Nullable Separators separators;

    /** {@code sized} is whether the text has given the size, which leaves less room for doubt. */
    Grid(Lines lines, int size, boolean sized) {
        this.lines = lines;
        this.size = size;
        this.sized = sized;
    }

    /**
     * Whether the current line is the top row of a grid, and does not start with a size. {@code 2 4 0 0 8} is both a row
     * of five and a whole board of size 2, so the lines below it must tell.
     */
    static boolean startsWithoutSize(Lines lines) {
        Line first = lines.current();
        int width = first.width();
        boolean mayBeRow = !lines.isMidLine() && width > 1 && !first.has(Token.LIST_START);
        if (!mayBeRow || width > Board.MAX_SIZE * Board.MAX_SIZE) {
            return false;
        }
        int side = (int) Math.sqrt(width);
        boolean mayBeAllCells = first.startsWithCell() && side > 2 && side * side == width;
        if (mayBeAllCells) { // such as 16 tiles, which may be a 4x4 board that lacks its size
            boolean grouped = first.has(Token.OPEN) || first.isSquareOfGroups();
            boolean looksComplete =
                    first.holdsWholeBoards() ? grouped : lines.peek(1).isEnd();
            if (looksComplete) {
                throw first.error(width + " numbers on one line; if they are a board, put " + side + " first");
            }
        }
        if (!first.holdsWholeBoards()) {
            return first.cells()[0] == 0 || !lines.peek(1).isEnd();
        }
        return first.startsWithCell() && linesBelowAreRows(first, lines);
    }

    /** The first line may be a row or whole boards. The next line that is not both decides which. */
    private static boolean linesBelowAreRows(Line first, Lines lines) {
        int width = first.width();
        for (int row = 1; row < width; row++) {
            Line line = lines.peek(row);
            if (line.isRowOf(width) && !line.holdsWholeBoards()) {
                return true;
            } else if (!line.isRowOf(width) || width > Board.MAX_SIZE) {
                return false;
            }
        }
        boolean drawnAsRow = first.has(Token.OPEN) || first.count(Token.BAR) >= width - 1;
        if (!drawnAsRow) {
            throw first.error("this could be one " + width + "x" + width
                    + " grid or a board per line; put each size on a line of its own");
        }
        return true;
    }

    /** {@code start} is the line of the size, or else the first row. */
    Board read(Line start) {
        boolean anyMarks = false;
        while (rows.size() < size) {
            Line line = lines.skipToContent();
            if (size == 1 || !line.shape().equals(Line.PADDING)) {
                checkNextRow(line, rows.isEmpty() ? start : lastRow());
                addRow(line);
            }
            anyMarks |= line.isMarksOnly();
            if (anyMarks) {
                tellEmptyRowsFromDecoration();
            }
            lines.drop();
        }
        byte[] cells = new byte[size * size];
        for (int index = 0; index < size; index++) {
            Line row = rows.get(index);
            System.arraycopy(row.checkRow(row.cells(), size), 0, cells, index * size, size);
        }
        return new Board(size, cells);
    }

    /** Refuses the board if what follows it gives the text a second reading. */
    void checkBelow() {
        Line below = lines.current();
        if (!lines.follows(lastRow())) {
            return;
        }
        if (doubtful != null && below.isRowOf(size)) {
            int rulesBetween = doubtful.is(Line.BLANKS) && below.above().rule() ? 1 : 0;
            if (below.number() == lastRow().number() + 1 + rulesBetween) {
                throw rowOrDecoration(doubtful);
            }
        }
        if (!sized && (blankRowsAround(below) > 0 || hasGap())) {
            Separators.checkBlankRows(this, below);
        }
        if (lastRow().has(Token.BAR)) {
            separators().checkFrame(lastRow(), rows.get(0), below.shape());
        }
    }

    /** Whether the current line reads as one more row of this board. */
    boolean couldGoOnWith(Line current) {
        return lines.follows(lastRow()) && current.isRowOf(size) && current.startsWithCell();
    }

    /** Whether the current line is set off by no more than what stands between this board's rows. */
    boolean touches(Line current) {
        Line.Above between = current.above();
        Line.Above usual = lastRow().above();
        // Where no empty cell is written out, a blank row may be one of the board's own.
        boolean gap = showsEmptyCells() ? between.isGap() : between.blankLine();
        boolean newGap = gap && !usual.isGap();
        boolean newRule = between.rule() && !usual.rule();
        return lines.follows(lastRow()) && !newGap && !newRule;
    }

    /** Whether a blank line or a blank row stands between two of its rows. */
    boolean hasGap() {
        boolean gap = false;
        for (Line row : rows.subList(1, size)) {
            gap |= row.above().isGap();
        }
        return gap;
    }

    /** Whether a line of marks has the width of this board, and writes empty cells in the same way. */
    boolean couldHold(Line marks) {
        return marks.width() == size && marks.count(emptyKinds) > 0;
    }

    /** Whether some row that has numbers has an empty cell too. */
    boolean showsEmptyCells() {
        return !emptyKinds.isEmpty();
    }

    /** Counts the blank rows right above and below. A {@code |  |  |} below counts as a whole board of them. */
    int blankRowsAround(Line below) {
        int blankRows = rows.get(0).above().blankRows() + below.above().blankRows();
        return below.is(Line.BLANKS) ? blankRows + size : blankRows;
    }

    List<Line> rows() {
        return rows;
    }

    private Line lastRow() {
        return rows.get(rows.size() - 1);
    }

    /** Made on first use, so that a plain board does not load the class. */
    private Separators separators() {
        if (separators == null) {
            separators = new Separators(sized);
        }
        return separators;
    }

    /** Refuses a line that cannot be the next row. {@code previous} is the row above, or where the board starts. */
    private void checkNextRow(Line line, Line previous) {
        if (line.isEnd() || line.has(Token.LIST_START)) {
            throw cutOff(previous);
        }
        Line top = rows.isEmpty() ? line : rows.get(0);
        Line rowAbove = rows.isEmpty() ? line : previous;
        if (line.hasDelimiters() || rowAbove.hasDelimiters()) {
            separators().checkDelimiters(line, rowAbove);
        }
        line.refuseWords();
        line.checkRow(line.cells(), size);
        if (Line.count(Separators.DIVIDERS, line.spaced()) > 0) {
            separators().checkDividers(line);
            separators().checkFrame(line, top, lines.droppedShape());
        }
        // A rule stands under the header or under every row, and a bracket around all rows closes after the last.
        boolean newRule = line.above().rule() && !previous.above().rule();
        boolean strayRule = newRule && rows.size() > 1 && !line.isMarksOnly();
        boolean closedEarly = !sized && !rows.isEmpty() && top.is(OPENS_BRACKET) && previous.is(CLOSES_BRACKET);
        if (strayRule || closedEarly) {
            throw previous.isMarksOnly() ? rowOrDecoration(previous) : cutOff(previous);
        }
    }

    private void addRow(Line line) {
        rows.add(line);
        for (char kind : (Token.MARKS + Token.ZERO).toCharArray()) {
            if (line.has(kind) && emptyKinds.indexOf(kind) < 0 && !line.isMarksOnly()) {
                emptyKinds += kind;
            }
        }
        boolean mixedAcrossRows = emptyKinds.indexOf(Token.BLANK) >= 0 && emptyKinds.length() > 1;
        boolean mixedInRow = line.shape().contains("||"); // the scanner marks no blanks in a row such as | 0 |  | 4 |
        if (mixedAcrossRows || mixedInRow) {
            throw line.error("some empty cells are blank and some are not; write them all alike");
        }
    }

    /**
     * Decides anew about each line that has only marks, since the latest row may show how empty cells are written.
     *
     * <pre>
     * | - | - |    an empty row if the next is | 2 | - |, but decoration if that is | 2 | 0 |
     * </pre>
     */
    private void tellEmptyRowsFromDecoration() {
        doubtful = null;
        for (int index = rows.size() - 1; index >= 0; index--) {
            Line line = rows.get(index);
            if (!line.isMarksOnly()) {
                continue;
            }
            if (!showsEmptyCells()) {
                doubtful = line; // there is nothing to tell it by
            } else if (couldHold(line)) {
                doubtful = mayBePartOfFrame(line, index) ? line : doubtful; // a row, unless one too many follows
            } else if (index == 0 || line.is(DRAWN_WITH_BARS)) {
                rows.remove(index); // decoration, since the rows write empty cells in another way
            } else if (line.is(DASHES)) {
                throw rowOrDecoration(line);
            }
        }
    }

    /** Bars with blanks may pad a frame, and bars with dashes in the second place may be the rule under a header. */
    private boolean mayBePartOfFrame(Line marks, int index) {
        long rowsWithNumbers = rows.stream().filter(row -> !row.isMarksOnly()).count();
        return marks.is(DRAWN_WITH_BARS) && (marks.is(Line.BLANKS) ? rowsWithNumbers <= 1 : index == 1);
    }

    private BadInputException cutOff(Line last) {
        boolean mayEndInBlank = !sized && last.spaced().matches(TRAILING_DELIMITER);
        String hint = mayEndInBlank ? "; if a blank at the edge of the rows is a cell, write 0 for it" : "";
        return last.error("the board is cut off after " + rows.size() + " of its " + size + " rows" + hint);
    }

    private static BadInputException rowOrDecoration(Line line) {
        return line.error("this could be an empty row or decoration; write 0 for empty cells, or remove it");
    }
}
