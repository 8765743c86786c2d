package merge2048.board;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Passes over what stands around boards: titles, remarks, decoration, and what trails a list, such as its type. */
final class Titles {
    private static final String BRACKETED_TITLE = "\\[\\[\\^W[^\\[\\]]*]]"; // [[Board 1]]
    private static final String LONE_ORDINAL = "\\[?D]?"; // 1. or (1)
    private static final String LONE_MARK = "\\|?[-._]\\|?"; // - or | * |
    private static final String NUMBER_BETWEEN_MARKS = "([-.]+)[ND]\\1"; // - 2 -
    private static final String SIGN_AND_NUMBER = "[-.w]N"; // № 1 or • 1
    private static final String BETWEEN_STROKES = "=+[^=]+=+"; // === Results ===
    private static final String SPACED_ROW_OF_MARKS = "(\\| [-.] )+\\|"; // | - | - |

    private final Lines lines;
    private final @Nullable Grid above;

    /** Each word that was the only one on a line that has been passed over. */
    private final Set<String> loneWords = new HashSet<>();

    /** {@code above} is the board before, if that had a line for each row. */
    Titles(Lines lines, @Nullable Grid above) {
        this.lines = lines;
        this.above = above;
    }

    /** Returns whether a board follows. If one is {@code required} and missing, the text is refused. */
    boolean skipToBoard(boolean required) {
        Line firstTitle = null;
        Line line = lines.skipToContent();
        while (!line.isEnd() && !startsBoard(line)) {
            if (!lines.isMidLine()) {
                refuseWordsForCells(line);
            }
            if (firstTitle == null && !line.isMarksOnly()) {
                firstTitle = line;
            }
            lines.drop();
            line = lines.skipToContent();
        }
        if (line.isEnd() && required) {
            throw noBoard(firstTitle, line);
        }
        return !line.isEnd();
    }

    private static BadInputException noBoard(@Nullable Line title, Line end) {
        if (title == null) {
            String cause = end.above().rule() ? "no board, only rules" : "no board: the input is empty";
            return Text.error(end.source(), 1, cause);
        }
        List<String> words = title.words();
        String found = words.isEmpty() ? "only a heading" : "'" + words.get(0) + "'";
        return title.error("expected a board, found " + found + Line.FORMS_HINT);
    }

    /** Whether the current line, or what is left of it, is to be read as a board. It drops nothing. */
    boolean startsBoard(Line line) {
        if (lines.leadsToList()) {
            return !line.is(BRACKETED_TITLE);
        } else if (lines.isMidLine()) {
            return line.words().isEmpty();
        } else if (lines.atHeader() || line.isTitle() || line.is(LONE_ORDINAL) || line.is(LONE_MARK)) {
            return false;
        } else if (line.is(SIGN_AND_NUMBER) && line.spaced().indexOf(Token.NO_BREAK_SPACE) >= 0) {
            return isRowOfTwo(line);
        }
        boolean bareMarks = line.isMarksOnly() && !line.spaced().matches(SPACED_ROW_OF_MARKS);
        boolean mayBeDecoration = bareMarks || line.is(NUMBER_BETWEEN_MARKS);
        return !mayBeDecoration || isRow(line);
    }

    /**
     * A line such as {@code * * *} is a row if it matches the board above or the row below. With a blank line on each
     * side, it is a row only if the rows below have blank lines between them too.
     */
    private boolean isRow(Line marks) {
        Line below = lines.peek(1);
        boolean belowUsesZeros = below.has(Token.ZERO) && below.count(Token.MARKS) == 0;
        boolean matchesBelow = below.isRowOf(marks.width()) && !belowUsesZeros;
        if (marks.above().blankLine() && below.above().blankLine()) {
            Line next = lines.peek(2);
            boolean rowsTouch = next.isRowOf(marks.width()) && !next.above().blankLine();
            return matchesBelow && !rowsTouch;
        }
        return matchesBelow || (above != null && above.couldHold(marks));
    }

    /** With a no-break space, {@code • 2} is a title, unless it may be an empty cell and a tile of a 2x2 board. */
    private boolean isRowOfTwo(Line line) {
        if (!line.isRowOf(2) || !Board.isCell(line.cells()[1])) {
            return false;
        }
        Line below = lines.peek(1);
        boolean decorationBelow = below.isMarksOnly() || (below.isRowOf(0) && !below.isEnd());
        return below.isRowOf(2) || decorationBelow || (above != null && above.couldGoOnWith(line));
    }

    /** Refuses rows such as {@code NaN 4 NaN}, which pass for titles. A word that comes again and again gives them away. */
    private void refuseWordsForCells(Line line) {
        boolean mayBeRow = !line.inObject() && line.shape().length() > 1 && !line.is(BETWEEN_STROKES);
        if (!mayBeRow || Set.copyOf(line.words()).size() != 1) {
            return;
        }
        String word = line.words().get(0);
        boolean repeatsInLine = line.words().size() > 1 && !lines.atHeader();
        if (repeatsInLine || loneWords.contains(word)) {
            throw line.notACell(word);
        }
        loneWords.add(word);
    }
}
