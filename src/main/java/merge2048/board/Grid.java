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
    private final Lines lines;
    private final int size;
    private final boolean sized;
    private final List<Line> rows = new ArrayList<>();
    private final byte[] cells;

    /** The ways in which the rows with numbers write empty cells. */
    private int empties;

    /** Whether any line so far had nothing but marks or blanks. */
    private boolean anyMarksOnly;

    /** The latest line that was passed over, although it might have been meant as a row. */
    private @Nullable Line passed;

    /** A row that may be decoration after all. */
    private @Nullable Line doubtful;

    /** How many blank rows below would make this the corner of a larger board with blank edges, or -1. */
    private int blankRowsToRefuse = -1;

    Grid(Lines lines, int size, boolean sized, @Nullable Line passed) {
        this.lines = lines;
        this.size = size;
        this.sized = sized;
        this.passed = passed;
        cells = new byte[size * size];
    }

    /** Reads the rows. {@code start} is the line of the size, or else the first row. */
    Board read(Line start) {
        if (startsWithHeader()) {
            lines.drop();
        }
        while (rows.size() < size) {
            add(lines.peek(0), rows.isEmpty() ? start : rows.get(rows.size() - 1));
            lines.drop();
        }
        noteDoubts();
        if ((doubtful != null || blankRowsToRefuse >= 0) && lines.nextHasArrived()) {
            checkBelow();
        }
        return new Board(size, cells);
    }

    /** Refuses the board if what follows it gives the text a second reading. */
    void checkBelow() {
        Line below = lines.peek(0);
        int blankRows = below.blankRowsAbove + (below.isMarksOnly() && below.empties == Line.BLANK ? size : 0);
        if (blankRowsToRefuse >= 0 && blankRows >= blankRowsToRefuse) {
            throw blankEdges();
        }
        if (doubtful != null && below.isRowOf(size)) {
            int rules = doubtful.empties == Line.BLANK ? Math.min(below.rulesAbove, 1) : 0;
            if (below.number == rows.get(size - 1).number + 1 + rules) {
                throw rowOrDecoration(doubtful);
            }
        }
        doubtful = null;
        blankRowsToRefuse = -1;
    }

    /** Whether the line has the width of this board, and writes empty cells in the same way. */
    boolean couldHold(Line line) {
        return line.cells == size && (empties & line.empties) != 0;
    }

    static String wrongWidth(int count, int size) {
        return "a " + (count < size ? "short" : "long") + " row: expected " + size + " cells, found " + count;
    }

    /** Whether a Markdown table has a blank header, with all the rows of the board under it. */
    private boolean startsWithHeader() {
        Line header = lines.peek(0);
        if (!header.isMarksOnly() || header.empties != Line.BLANK || header.rulesAbove > 0) {
            return false;
        }
        for (int row = 1; row <= size; row++) {
            Line line = lines.peek(row);
            if (!line.isRowOf(size) || line.number != header.number + 1 + row || lines.peek(1).rulesAbove == 0) {
                return false;
            }
        }
        return true;
    }

    private void add(Line line, Line last) {
        if (line.length == 0 || line.listStart() >= 0) {
            throw cutOff(last);
        }
        if (line.isMarksOnly() && line.empties == Line.BLANK && line.cells != size) {
            return;
        }
        Line top = rows.isEmpty() ? line : rows.get(0);
        // Under a size line, extra tabs can only be there to align the columns.
        if (line.commas.unlike(top.commas) || (!sized && line.tabs.unlike(top.tabs))) {
            throw lines.error(line, "a blank cell; write 0 for an empty one");
        }
        if (lines.withoutWords(line).cells != size) {
            throw lines.error(line, wrongWidth(line.cells, size));
        }
        store(line);
        if (!line.isMarksOnly()) {
            empties |= line.empties;
        }
        if ((empties & Line.BLANK) != 0 && empties != Line.BLANK) {
            throw lines.error(line, "some empty cells are blank and some are not; write them all alike");
        }
        anyMarksOnly |= line.isMarksOnly();
        if (anyMarksOnly) {
            dropDecoration();
        }
        if (rows.size() > 1 && !line.equals(passed)) {
            checkUnbroken(line, last);
        }
    }

    /** A rule stands under the header or under every row, and a bracket around all rows closes after the last. */
    private void checkUnbroken(Line line, Line last) {
        Line top = rows.get(0);
        boolean oddRule = rows.size() > 2 && line.rulesAbove > 0 && rows.get(rows.size() - 2).rulesAbove == 0;
        boolean closedEarly = !sized && top.opens > top.closes && last.closes > last.opens;
        if ((oddRule && !last.isMarksOnly()) || closedEarly) {
            rows.remove(line);
            throw cutOff(last);
        }
        if (oddRule) {
            throw rowOrDecoration(last);
        }
    }

    private void store(Line line) {
        int cell = rows.size() * size;
        for (int at = 0; at < line.length; at++) {
            if (line.tokens[at] >= 0) {
                cells[cell++] = lines.exponent(line, line.tokens[at]);
            }
        }
        rows.add(line);
    }

    /** Takes out the lines of marks that are unlike the empty cells of the other rows. */
    private void dropDecoration() {
        for (int row = 0; empties != 0 && row < rows.size(); row++) {
            Line line = rows.get(row);
            if (!line.isMarksOnly() || couldHold(line)) {
                continue;
            }
            if (row == 0 || (line.bars > 0 && line.empties != Line.MARK)) {
                System.arraycopy(cells, (row + 1) * size, cells, row * size, (size - row - 1) * size);
                passed = rows.remove(row--);
            } else if (line.empties == Line.DASH) {
                throw rowOrDecoration(line);
            }
        }
    }

    private void noteDoubts() {
        int rowsWithNumbers = 0;
        for (Line row : rows) {
            rowsWithNumbers += row.isMarksOnly() ? 0 : 1;
        }
        for (int row = size - 1; row >= 0 && rowsWithNumbers < size; row--) {
            Line line = rows.get(row);
            boolean markdownRule = row == 1 && line.bars > 0 && line.empties == Line.DASH;
            boolean padding = line.empties == Line.BLANK && rowsWithNumbers <= 1;
            if (line.isMarksOnly() && (empties == 0 || markdownRule || padding)) {
                doubtful = line;
            }
        }
        Line top = rows.get(0);
        int margins = Math.max(Math.max(top.commas.margins(), top.tabs.margins()), top.lopsided ? 1 : 0);
        if (!sized && empties == 0 && margins > 0) {
            blankRowsToRefuse = Math.max(margins - top.blankRowsAbove, 0);
        }
    }

    private BadInputException cutOff(Line last) {
        String hint = passed == null ? "" : " (line " + passed.number + " was not taken for a row)";
        if (!sized && last.commas.margins() > 0 && last.opens == 0) {
            hint += "; if a blank at the edge of the rows is a cell, write 0 for it";
        }
        return lines.error(last, "the board is cut off after " + rows.size() + " of its " + size + " rows" + hint);
    }

    private BadInputException rowOrDecoration(Line line) {
        return lines.error(line, "this could be an empty row or decoration; write 0 for empty cells, or remove it");
    }

    private BadInputException blankEdges() {
        return lines.error(
                rows.get(0),
                "this could be a " + size + "x" + size + " board or a larger one with blank edges; write 0 for empty"
                        + " cells, or put the size above");
    }
}
