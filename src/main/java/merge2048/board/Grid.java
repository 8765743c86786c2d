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
    static final String BLANK_CELL_ERROR = "a blank cell; write 0 for an empty one";

    private static final String[] WAYS_OF_EMPTY = {"0", "-", ".", "_"};

    private static final String CELL = "[-ND0._]";

    /** {@code |---|---|} */
    private static final String DRAWN_WITH_BARS = "[-_]*\\|[-_|]*";

    /** {@code |   |   |} */
    private static final String BLANKS = "\\|?(_\\|)+";

    /** {@code |       |}: it pads a frame. In a table without a frame, it is a row of three blanks. */
    private static final String PADDING = "|_|";

    /** Two separators between cells, or one that starts a bracket. */
    private static final String BLANK_CELL = "[^,;\t]\t?([,;]\t?[,;]|\t\t)[,;\t]*[^,;\t]|\\[[,;]";

    /** A row with both ",0" and semicolons between its cells, or one of nothing but pairs such as "2,0 4,0". */
    private static final String DECIMAL_COMMAS = ".*(,0.*;.*[N0]|;.*,0).*|\\W*[N0],0((?!,[N0])\\W+[N0],0)++\\W*";

    private final Lines lines;
    private final int size;
    private final boolean sized;
    private final List<Line> rows = new ArrayList<>();

    /** The ways in which the rows that have numbers write their empty cells, as letters of a shape. */
    private String empties = "";

    /** Whether some row has bars, commas or semicolons between its cells. */
    private boolean divided;

    /** A row that has such dividers somewhere, but none between two of its numbers. */
    private @Nullable Line crowded;

    /** A row that may be decoration after all. */
    private @Nullable Line doubtful;

    /** {@code sized} is whether the text has given the size, which leaves less room for doubt. */
    Grid(Lines lines, int size, boolean sized) {
        this.lines = lines;
        this.size = size;
        this.sized = sized;
    }

    /** Whether the next line is a table's header. A blank one is a row if the board needs that row. */
    static boolean atHeader(Lines lines) {
        Line header = lines.peek(0);
        boolean blank = header.is(BLANKS) && !header.above().rule();
        for (int row = 1; blank && row <= header.width(); row++) {
            blank = lines.peek(row).isRowOf(header.width()) && lines.peek(row).number() == header.number() + 1 + row;
        }
        return (blank || header.namesColumns()) && lines.peek(1).above().rule();
    }

    /** {@code start} is the line of the size, or else the first row. */
    Board read(Line start) {
        for (boolean anyMarks = false; rows.size() < size; lines.drop()) {
            Line line = lines.peekFilled();
            if (size == 1 || !line.shape().equals(PADDING)) {
                add(line, rows.isEmpty() ? start : rows.get(rows.size() - 1));
            }
            anyMarks |= line.isMarksOnly();
            if (anyMarks) {
                sortOutDecoration();
            }
        }
        byte[] cells = new byte[size * size];
        for (int row = 0; row < size; row++) {
            System.arraycopy(lines.exponents(rows.get(row), rows.get(row).cells(), size), 0, cells, row * size, size);
        }
        return new Board(size, cells);
    }

    /** Refuses the board if what follows it gives the text a second reading. */
    void checkBelow() {
        Line below = lines.peek(0);
        if (!lines.follows(rows.get(size - 1))) {
            return;
        }
        int rules = doubtful != null && doubtful.is(BLANKS) && below.above().rule() ? 1 : 0;
        if (doubtful != null
                && below.isRowOf(size)
                && below.number() == rows.get(size - 1).number() + 1 + rules) {
            throw rowOrDecoration(doubtful);
        }
        if (!sized) {
            refuseBlankRows(below);
            checkFrame(rows.get(size - 1), below.shape());
        }
    }

    /** Whether the first line, which is this one, reads as one more row of this board. */
    boolean couldGoOnWith(Line line) {
        return lines.follows(rows.get(size - 1)) && line.isRowOf(size) && Board.isCell(line.cells()[0]);
    }

    /** Whether the first line, which is this one, is set off by no more than what stands between this board's rows. */
    boolean touches(Line line) {
        Line last = rows.get(size - 1);
        // Where no empty cell is written out, a blank row may be one of the board's own.
        boolean setOff =
                empties.isEmpty() ? line.above().blankLine() : line.above().isGap();
        return lines.follows(last)
                && (!setOff || last.above().isGap())
                && (!line.above().rule() || last.above().rule());
    }

    /** Whether a blank line or a blank row stands between two of its rows. */
    boolean hasGap() {
        boolean gap = false;
        for (Line row : rows.subList(1, size)) {
            gap |= row.above().isGap();
        }
        return gap;
    }

    /** A spreadsheet saves empty cells as bare commas, so rows of those may belong to this board, or be another board. */
    private void refuseBlankRows(Line below) {
        Line top = rows.get(0);
        int blankRows = top.above().blankRows() + below.above().blankRows() + (below.is(BLANKS) ? size : 0);
        if (blankRows == 0 && !hasGap()) {
            return;
        }
        int margin = Line.count(",;\t", top.spaced().replaceFirst(CELL + ".*" + CELL, ""))
                + (top.is("\\|.*[^|]|[^|].*\\|") ? 1 : 0);
        int blankLines = 0;
        for (Line row : rows.subList(1, size)) {
            if (row.above().blankRows() > 0 && (empties.isEmpty() || margin > 0)) {
                throw lines.error(row, "the blank row above could be a row of the board; write 0 for empty cells");
            }
            blankLines += row.above().blankLine() ? 1 : 0;
        }
        blankRows += blankLines < size - 1 ? blankLines : 0; // one after every row only spaces them out
        if (empties.isEmpty() && margin > 0 && blankRows >= margin) {
            throw lines.error(
                    top,
                    "this could be a " + size + "x" + size
                            + " board or a larger one with blank edges; write 0 for empty cells, or put the size above");
        }
        for (Line line : List.of(top, below)) {
            if (line.above().blankRows() >= size
                    && (empties.isEmpty() || line.above().blankLine())) {
                throw lines.error(line, "the blank rows above could be an empty board; write 0 for empty cells");
            }
        }
    }

    /** Whether a line of marks has the width of this board, and writes empty cells in the same way. */
    boolean couldHold(Line marks) {
        return marks.width() == size && marks.count(empties) > 0;
    }

    private void add(Line line, Line last) {
        if (line.isEnd() || line.shape().contains("^")) {
            throw cutOff(last);
        }
        if (Line.count(",;\t", line.spaced()) > 0 || (!rows.isEmpty() && Line.count(",;\t", last.spaced()) > 0)) {
            checkSeparators(line, rows.isEmpty() ? line : last);
        }
        lines.refuseWords(line);
        lines.exponents(line, line.cells(), size);
        if (Line.count("|,;", line.spaced()) > 0) {
            checkDividers(line);
            checkFrame(line, lines.droppedShape());
        }
        // A rule stands under the header or under every row, and a bracket around all rows closes after the last.
        boolean oddRule =
                rows.size() > 1 && line.above().rule() && !last.above().rule() && !line.isMarksOnly();
        boolean closedEarly = !sized && !rows.isEmpty() && rows.get(0).is("\\[[^\\]]*") && last.is("[^\\[]*]");
        if (oddRule || closedEarly) {
            throw last.isMarksOnly() ? rowOrDecoration(last) : cutOff(last);
        }
        rows.add(line);
        for (String way : WAYS_OF_EMPTY) {
            if (!empties.contains(way) && line.shape().contains(way) && !line.isMarksOnly()) {
                empties += way;
            }
        }
        if ((empties.contains("_") && empties.length() > 1) || line.shape().contains("||")) {
            throw lines.error(line, "some empty cells are blank and some are not; write them all alike");
        }
    }

    /** Dividers may only frame the rows, as in {@code | 2 4 |}. But if they divide one row, they must divide all alike. */
    private void checkDividers(Line line) {
        String dividers = line.count("|") > 0 ? "|" : ",;";
        String cellOrBar = "[-ND0._|]";
        divided = divided || line.has(cellOrBar + ".*[" + dividers + "].*" + cellOrBar);
        if (crowded == null && line.has(CELL + "[^" + dividers + "]*" + CELL)) {
            crowded = line;
        }
        if (divided && crowded != null) {
            throw lines.error(crowded, "two numbers stand in one cell; give each a cell of its own");
        }
    }

    /**
     * Where a table has no frame, a bar at the edge of a row may stand beside a blank cell. Only a size can tell.
     * {@code beside} is the shape of the line above or below.
     */
    private void checkFrame(Line line, String beside) {
        if (sized || !line.is(".*\\|.*")) {
            return;
        }
        boolean startsUnlikeTop =
                !rows.isEmpty() && line.is("\\|.*") != rows.get(0).is("\\|.*");
        if (startsUnlikeTop || (beside.equals(PADDING) && !line.is("\\|.*\\|"))) {
            throw lines.error(line, "this table may have blank cells at its edge; write 0 for empty cells");
        }
    }

    /** All rows may have the same margin. Under a size line, extra tabs can only be there to align the columns. */
    private void checkSeparators(Line line, Line last) {
        String spacing = sized ? "[ \"\t]" : "[ \"]";
        String row = Line.pattern(spacing).matcher(line.spaced()).replaceAll("");
        String rowAbove = Line.pattern(spacing).matcher(last.spaced()).replaceAll("");
        if (margin(row) != margin(rowAbove)
                || Line.pattern(BLANK_CELL).matcher(row).find()) {
            throw lines.error(line, BLANK_CELL_ERROR);
        }
        if (!sized && Line.pattern(DECIMAL_COMMAS).matcher(line.spaced()).matches()) {
            throw lines.error(line, "a comma here may be a decimal mark; write whole numbers, or put the size above");
        }
    }

    private static int margin(String row) {
        return row.length()
                - Line.pattern("^[,;\t]+").matcher(row).replaceFirst("").length();
    }

    /** Takes out the lines of marks that are unlike the empty cells of the other rows, and notes one that is in doubt. */
    private void sortOutDecoration() {
        long numbered = rows.stream().filter(row -> !row.isMarksOnly()).count();
        doubtful = null;
        for (int row = rows.size() - 1; row >= 0; row--) {
            Line line = rows.get(row);
            boolean drawn = line.is(DRAWN_WITH_BARS);
            if (line.isMarksOnly() && (empties.isEmpty() || couldHold(line))) {
                // Bars with blanks may pad a frame, and bars with dashes in the second place may be a header's rule.
                boolean likeDecoration = drawn && (line.is(BLANKS) ? numbered <= 1 : row == 1);
                doubtful = empties.isEmpty() || likeDecoration ? line : doubtful;
            } else if (line.isMarksOnly() && (row == 0 || drawn)) {
                rows.remove(row);
            } else if (line.is("-+")) {
                throw rowOrDecoration(line);
            }
        }
    }

    private BadInputException cutOff(Line last) {
        String hint = !sized && last.spaced().matches("[^\\[]*[,;] ?")
                ? "; if a blank at the edge of the rows is a cell, write 0 for it"
                : "";
        return lines.error(last, "the board is cut off after " + rows.size() + " of its " + size + " rows" + hint);
    }

    private BadInputException rowOrDecoration(Line line) {
        return lines.error(line, "this could be an empty row or decoration; write 0 for empty cells, or remove it");
    }
}
