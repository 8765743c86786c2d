package merge2048.board;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a {@link Grid} whose bars, commas, semicolons or tabs can be read in two ways, as in {@code 2,,4}. A plain
 * board never loads this class.
 */
final class Separators {
    static final String BLANK_CELL_ERROR = "a blank cell; write 0 for an empty one";
    static final String DIVIDERS = "|,;";

    // Regexes for spaced shapes.
    private static final String CELL = "[" + Token.CELLS + "]";
    private static final String CELL_OR_BAR = "[" + Token.CELLS + Token.BAR + "]";
    private static final String FIRST_TO_LAST_CELL = CELL + ".*" + CELL; // 2,4 in ,2,4,,
    private static final String BLANK_INNER_CELL = "[^,;\t]\t?([,;]\t?[,;]|\t\t)[,;\t]*[^,;\t]"; // 2,,4
    private static final String BLANK_FIRST_CELL = "\\[[,;]"; // [,4]
    private static final String DECIMALS_AND_SEMICOLONS = ",0.*;.*[N0]|;.*,0"; // 2,0;4 or 2;4,0
    private static final String DECIMALS_ONLY = "^\\W*[N0],0((?!,[N0])\\W+[N0],0)++\\W*$"; // 2,0 4,0

    private final boolean sized;

    /** Whether some row has bars, commas or semicolons between its cells. */
    private boolean divided;

    /** The first row that has such dividers somewhere, but none between two of its numbers. */
    private @Nullable Line crowded;

    Separators(boolean sized) {
        this.sized = sized;
    }

    /** Refuses blank cells and decimal commas. Delimiters before the first cell are a margin if both rows have as many. */
    void checkDelimiters(Line row, Line rowAbove) {
        String tokens = withoutSpaces(row);
        boolean unevenMargin = leftMargin(tokens) != leftMargin(withoutSpaces(rowAbove));
        if (unevenMargin || Line.finds(BLANK_INNER_CELL, tokens) || Line.finds(BLANK_FIRST_CELL, tokens)) {
            throw row.error(BLANK_CELL_ERROR);
        }
        if (!sized && (Line.finds(DECIMALS_AND_SEMICOLONS, row.spaced()) || Line.finds(DECIMALS_ONLY, row.spaced()))) {
            throw row.error("a comma here may be a decimal mark; write whole numbers, or put the size above");
        }
    }

    /** Under a size line tabs count as spaces, since extra ones can only be there to align the columns. */
    private String withoutSpaces(Line row) {
        return Line.without(sized ? Token.SPACES + '\t' : Token.SPACES, row.spaced());
    }

    private static int leftMargin(String tokens) {
        int margin = 0;
        while (margin < tokens.length() && Token.DELIMITERS.indexOf(tokens.charAt(margin)) >= 0) {
            margin++;
        }
        return margin;
    }

    /** Dividers may only frame the rows, as in {@code | 2 4 |}. But if they divide one row, they must divide all alike. */
    void checkDividers(Line row) {
        String dividers = row.has(Token.BAR) ? "|" : ",;";
        String innerDivider = CELL_OR_BAR + ".*[" + dividers + "].*" + CELL_OR_BAR; // 2 | 4
        String undividedCells = CELL + "[^" + dividers + "]*" + CELL; // 2 4
        divided = divided || Line.finds(innerDivider, row.spaced());
        if (crowded == null && Line.finds(undividedCells, row.spaced())) {
            crowded = row;
        }
        if (divided && crowded != null) {
            throw crowded.error("two numbers stand in one cell; give each a cell of its own");
        }
    }

    /**
     * Where a table has no frame, a bar at the edge of a row may stand beside a blank cell. Only a size can tell.
     * {@code neighbour} is the shape of the line above or below the row.
     */
    void checkFrame(Line row, Line top, String neighbour) {
        boolean startsUnlikeTop = startsWithBar(row) != startsWithBar(top);
        boolean framed = startsWithBar(row) && endsWithBar(row);
        boolean paddedWithoutFrame = neighbour.equals(Line.PADDING) && !framed;
        if (!sized && row.has(Token.BAR) && (startsUnlikeTop || paddedWithoutFrame)) {
            throw row.error("this table may have blank cells at its edge; write 0 for empty cells");
        }
    }

    /** A spreadsheet saves empty cells as bare commas, so rows of those may belong to the grid, or be another board. */
    static void checkBlankRows(Grid grid, Line below) {
        List<Line> rows = grid.rows();
        int size = rows.size();
        Line top = rows.get(0);
        int blankColumns = blankColumns(top);
        int blankLines = 0;
        for (Line row : rows.subList(1, size)) {
            if (row.above().blankRows() > 0 && (!grid.showsEmptyCells() || blankColumns > 0)) {
                throw row.error("the blank row above could be a row of the board; write 0 for empty cells");
            }
            blankLines += row.above().blankLine() ? 1 : 0;
        }
        boolean doubleSpaced = blankLines == size - 1;
        int blankRows = grid.blankRowsAround(below) + (doubleSpaced ? 0 : blankLines);
        if (!grid.showsEmptyCells() && blankColumns > 0 && blankRows >= blankColumns) {
            throw top.error("this could be a " + size + "x" + size
                    + " board or a larger one with blank edges; write 0 for empty cells, or put the size above");
        }
        for (Line line : List.of(top, below)) {
            boolean mayBeBoard = !grid.showsEmptyCells() || line.above().blankLine();
            if (mayBeBoard && line.above().blankRows() >= size) {
                throw line.error("the blank rows above could be an empty board; write 0 for empty cells");
            }
        }
    }

    /** How many blank cells may stand at the two edges of a row: 3 in {@code ,2,4,,} and 1 in {@code | 2 | 4}. */
    private static int blankColumns(Line row) {
        String edges = row.spaced().replaceFirst(FIRST_TO_LAST_CELL, "");
        boolean barOnOneSide = startsWithBar(row) != endsWithBar(row);
        return Line.count(Token.DELIMITERS, edges) + (barOnOneSide ? 1 : 0);
    }

    private static boolean startsWithBar(Line row) {
        return row.shape().startsWith("|");
    }

    private static boolean endsWithBar(Line row) {
        return row.shape().endsWith("|");
    }
}
