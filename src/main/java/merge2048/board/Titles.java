package merge2048.board;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Passes over what stands around boards: titles, remarks, decoration, and what trails a list, such as its type. */
final class Titles {
    /** {@code [[Board 1]]} */
    private static final String BRACKETED_TITLE = "\\[\\[\\^W[^\\[\\]]*]]";

    /** {@code 1.} or {@code (1)} or {@code -} */
    private static final String BULLET = "\\[?D]?|\\|?[-._]\\|?";

    /** {@code - 2 -} */
    private static final String NUMBER_BETWEEN_MARKS = "([-.]+)[ND]\\1";

    /** {@code === Results ===} */
    private static final String BETWEEN_STROKES = "=+[^=]+=+";

    /** {@code | - | - |}, matched with its spaces */
    private static final String TABLE_ROW_OF_MARKS = "(\\| [-.] )+\\|";

    private final Lines lines;
    private final @Nullable Grid above;
    private final Set<String> loneWords = new HashSet<>();

    /** {@code above} is the board before, if that had a line for each row. */
    Titles(Lines lines, @Nullable Grid above) {
        this.lines = lines;
        this.above = above;
    }

    /** Returns whether a board follows. If the {@code first} board is missing, the text is refused. */
    boolean skipToBoard(boolean first) {
        Line title = null;
        for (; !lines.peekFilled().isEnd() && !startsBoard(lines.peek(0)); lines.drop()) {
            Line line = lines.peek(0);
            if (!lines.isMidLine()) {
                refuseWordsForCells(line);
            }
            if (title == null && !line.isMarksOnly()) {
                title = line;
            }
        }
        Line next = lines.peek(0);
        if (next.isEnd() && first && title != null) {
            String found = title.words().isEmpty()
                    ? "only a heading"
                    : "'" + title.words().get(0) + "'";
            throw lines.error(title, "expected a board, found " + found + BoardReader.FORMS);
        }
        if (next.isEnd() && first) {
            throw lines.errorAtStart(next.above().rule() ? "no board, only rules" : "no board: the input is empty");
        }
        return !next.isEnd();
    }

    /** Whether the first line, or what is left of it, is to be read as a board. It drops nothing. */
    boolean startsBoard(Line line) {
        if (lines.leadsToList()) {
            return !line.is(BRACKETED_TITLE);
        } else if (lines.isMidLine()) {
            return line.words().isEmpty();
        } else if (Grid.atHeader(lines) || line.isTitle() || line.is(BULLET)) {
            return false;
        }
        boolean mayBeDecoration =
                line.isMarksOnly() ? !line.spaced().matches(TABLE_ROW_OF_MARKS) : line.is(NUMBER_BETWEEN_MARKS);
        return !mayBeDecoration || isRow(line);
    }

    /**
     * A line such as {@code * * *} is a row if it matches the board above or the row below. But blank lines set it off from
     * both, unless all rows have one between them.
     */
    private boolean isRow(Line marks) {
        Line below = lines.peek(1);
        boolean matchesBelow = below.isRowOf(marks.width()) && (below.count("0") == 0 || below.count("-._") > 0);
        if (marks.above().blankLine() && below.above().blankLine()) {
            Line next = lines.peek(2);
            return matchesBelow && (next.above().blankLine() || !next.isRowOf(marks.width()));
        }
        return matchesBelow || (above != null && above.couldHold(marks));
    }

    /** Titles do not repeat one word and nothing else, as rows with NaN for their empty cells do. */
    private void refuseWordsForCells(Line line) {
        if (!line.inObject()
                && line.shape().length() > 1
                && !line.is(BETWEEN_STROKES)
                && Set.copyOf(line.words()).size() == 1) {
            boolean repeatsInLine = line.words().size() > 1 && !Grid.atHeader(lines);
            if (repeatsInLine || !loneWords.add(line.words().get(0))) {
                lines.refuseWords(line);
            }
        }
    }
}
