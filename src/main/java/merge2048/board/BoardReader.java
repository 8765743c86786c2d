package merge2048.board;

import java.io.Reader;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * Reads boards from text, one at a time and in constant memory. A board is its size N, then N rows of N cells.
 *
 * <p>Spaces of any kind, tabs, commas and semicolons separate numbers. Blank lines, {@code #} comments and titles above
 * a board are passed over. A board may stand on one line, and square grids may come without their size lines. A board
 * may also be a nested list, as Python, NumPy, JSON and Java write it, or a table with bars and rules. An empty cell is
 * 0, a mark such as {@code -}, {@code .} or {@code _}, or a blank between bars. Tiles are at most 2^30.
 *
 * <p>Anything else, text that can be read in two ways, and text with no board at all, is a {@link BadInputException}
 * that names the source, the line and the cause. A failing reader is an {@link java.io.UncheckedIOException}. The
 * caller closes the reader.
 */
public final class BoardReader implements Iterator<Board> {
    static final String FORMS = "; a board is rows of numbers, a table, or a nested list such as [[2,0],[4,4]]";

    private final Text text;
    private final Lines lines;
    private boolean started;

    /** Whether boards come without a size. The first board that is no nested list settles it for the rest. */
    private boolean grids;

    private boolean settled;

    /** The latest board that had a line for each row. */
    private @Nullable Grid above;

    /** The line just passed over, if it had marks and so might have been meant as a row. */
    private @Nullable Line passed;

    /** Reads from {@code in}, which messages call {@code source}. */
    public BoardReader(Reader in, String source) {
        text = new Text(in, source);
        lines = new Lines(text);
    }

    @Override
    public boolean hasNext() {
        if (above != null) {
            above.checkBelow();
        }
        Line title = null;
        Line line = lines.peek(0);
        for (; line.length > 0 && !startsBoard(line); line = lines.peek(0)) {
            boolean trailsList = line.taken > 0 || (started && line.closes > line.opens);
            boolean isTitle = !trailsList && !line.isMarksOnly();
            title = title == null && isTitle ? line : title;
            passed = line.marks > 0 ? line : null;
            lines.drop();
        }
        // The fields that follow a board in a JSON object are no titles of a missing board.
        if (line.length == 0 && title != null && !(started && line.closedAbove)) {
            String found = title.words.isEmpty() ? "only a heading" : "'" + title.words.get(0) + "'";
            throw lines.error(title, "expected a board, found " + found + FORMS);
        }
        if (line.length == 0 && !started) {
            boolean empty = passed == null && line.rulesAbove == 0;
            throw text.error(1, empty ? "no board: the input is empty" : "no board, only rules");
        }
        return line.length > 0;
    }

    @Override
    public Board next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        Line first = lines.peek(0);
        Board board = first.listStart() >= 0 ? labelledList(first) : unlisted(lines.withoutWords(first));
        started = true;
        passed = null;
        return board;
    }

    /** Tells the start of a board from a title, from decoration, and from what trails a list on its line. */
    private boolean startsBoard(Line line) {
        if (line.listStart() >= 0) {
            return true;
        }
        if (line.taken > 0) {
            return line.words.isEmpty() && bareNumber(line, line.length) >= 0;
        }
        if (!line.words.isEmpty()) {
            return !line.isTitle();
        }
        if (line.cells == 1) {
            return line.marks + line.dressed == 0; // "2." and "(2)" number the boards
        }
        if (line.numbersColumns()) {
            return lines.peek(1).rulesAbove == 0;
        }
        boolean heading = line.marks == line.length - 1 && line.cells % 2 == 1 && line.tokens[line.cells / 2] > 0;
        if (!line.isMarksOnly() && !heading) {
            return true;
        }
        // A line such as "* * *" or "- 2 -" is a row if it matches the board above or the row below.
        Line below = lines.peek(1);
        return (above != null && above.couldHold(line)) || (below.isRowOf(line.cells) && below.empties != Line.ZERO);
    }

    /** The index of the first number not yet taken before {@code end}, or -1 if there is none, or any word. */
    private static int bareNumber(Line line, int end) {
        int found = -1;
        for (int at = end - 1; at >= line.taken; at--) {
            if (line.tokens[at] <= Line.FIRST_WORD) {
                return -1;
            }
            found = line.tokens[at] >= 0 ? at : found;
        }
        return found;
    }

    /** A list after a label such as "board =", after its size, or after nothing. */
    private Board labelledList(Line first) {
        return bareNumber(first, first.listStart()) >= 0 ? sized(first) : new NestedList(lines).read();
    }

    private Board unlisted(Line first) {
        if (first.taken == 0 && first.squareOfGroups && first.opens > 0) { // [2 0; 4 4] or {2, 0}, {4, 4}
            return oneLine((int) Math.sqrt(first.cells), first);
        }
        if (!settled) {
            settled = true;
            grids = first.taken == 0 && first.cells > 1 && FirstLine.startsGrid(lines);
        }
        if (!grids) {
            return sized(first);
        }
        if (first.cells == 1 || first.taken > 0) {
            throw stray(first, lines.takeCell(), "after a board that has no size line");
        }
        above = new Grid(lines, lines.size(first, first.cells), false, passed);
        return above.read(first);
    }

    private Board sized(Line first) {
        long number = lines.takeCell();
        if (started
                && (first.cells == 1 || first.closes > 1)
                && (number == 0 || number > Board.MAX_SIZE || lines.peek(0).length == 0)) {
            throw stray(first, number, "that is not the size of a board below it");
        }
        int size = lines.size(first, number);
        Line next = lines.peek(0);
        if (next.listStart() >= 0 && bareNumber(next, next.listStart()) < 0) {
            Board board = new NestedList(lines).read();
            if (board.size() != size) {
                throw lines.error(first, "size " + size + " does not fit the list of " + board.size() + " rows");
            }
            return board;
        }
        if (next.length > 0 && (next.number == first.number || (size > 1 && next.cells == size * size))) {
            return oneLine(size, next);
        }
        if (size > 1 && next.length == 1 && next.cells == 1 && next.marks == 0) {
            throw stray(next, next.cell(0), "where a row of " + size + " cells should follow the size");
        }
        above = new Grid(lines, size, true, null);
        return above.read(first);
    }

    private Board oneLine(int size, Line start) {
        byte[] cells = new byte[size * size];
        for (int cell = 0; cell < cells.length; cell++) {
            Line line = lines.withoutWords(lines.peek(0));
            if (line.length == 0 || line.number != start.number) {
                throw lines.error(
                        start,
                        "a board of size " + size + " on one line is cut off after " + cell + " of its " + cells.length
                                + " cells (or this is a row too many)");
            }
            cells[cell] = lines.exponent(line, lines.takeCell());
        }
        return new Board(size, cells);
    }

    private BadInputException stray(Line line, long number, String place) {
        return lines.error(line, "a stray number, " + number + ", " + place + "; remove it, or put # before it");
    }
}
