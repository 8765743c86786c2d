package merge2048.board;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines ahead that hold cells or words. Each notes the rules and the rows of bare commas that stood above it. */
final class Lines {
    private static final long MAX_INPUT_TILE = 1L << 30;

    private final Text text;
    private final LineScanner scanner;
    private final List<Line> ahead = new ArrayList<>();

    /** Whether the latest line may be the header of a Markdown table, so that {@code |-|-|} under it is no row. */
    private boolean underHeader;

    Lines(Text text) {
        this.text = text;
        scanner = new LineScanner(text);
    }

    /** Reads no further than it must. Past the end of the text, a line has no tokens. */
    Line peek(int index) {
        while (ahead.size() <= index) {
            ahead.add(fetch());
        }
        return ahead.get(index);
    }

    /** Whether the next line can be looked at without keeping a typist waiting. */
    boolean nextHasArrived() {
        return !ahead.isEmpty() || text.hasMoreCells();
    }

    void drop() {
        ahead.remove(0);
    }

    /** Drops the first line for the very next one, even if that holds only brackets. Null at the end. */
    @Nullable
    Line advance() {
        drop();
        Line line = ahead.isEmpty() ? scanner.next() : ahead.remove(0);
        if (line != null) {
            ahead.add(0, line);
        }
        return line;
    }

    /** Takes the next cell of the first line, and drops the line if that was its last. */
    long takeCell() {
        Line line = ahead.get(0);
        while (line.tokens[line.taken] < 0) {
            line.taken++;
        }
        long value = line.tokens[line.taken++];
        int next = line.taken;
        while (next < line.length && line.tokens[next] < 0) {
            next++;
        }
        if (next == line.length) {
            drop();
        }
        return value;
    }

    /** Refuses a line that holds a word. */
    Line withoutWords(Line line) {
        if (!line.words.isEmpty()) {
            throw notACell(line, line.words.get(0));
        }
        return line;
    }

    BadInputException notACell(Line line, String word) {
        return error(line, "'" + word + "' is not a size or a tile" + (line.opens > 0 ? BoardReader.FORMS : ""));
    }

    int size(Line line, long size) {
        if (size < 1 || size > Board.MAX_SIZE) {
            throw error(line, "size " + size + " is not in 1 to " + Board.MAX_SIZE);
        }
        return (int) size;
    }

    byte exponent(Line line, long tile) {
        if (!Board.isCell(tile)) {
            throw error(line, "tile " + tile + " is not 0 or a power of two from 2 up");
        }
        if (tile > MAX_INPUT_TILE) {
            throw error(line, "tile " + tile + " is above the limit of 2^30");
        }
        return Board.exponentOf(tile);
    }

    BadInputException error(Line line, String cause) {
        return text.error(line.number, cause);
    }

    private Line fetch() {
        int rules = 0;
        int blankRows = 0;
        boolean closed = false;
        Line line = scanner.next();
        for (; line != null; line = scanner.next()) {
            boolean rule = line.isRule() || (underHeader && line.isMarksOnly() && line.empties == Line.DASH);
            underHeader =
                    !rule && line.bars > 0 && (line.isTitle() || line.empties == Line.BLANK || line.numbersColumns());
            if (!rule && line.cells + line.words.size() > 0) {
                break;
            }
            rules += rule ? 1 : 0;
            blankRows += line.length == 0 && line.commas.margins() + line.tabs.margins() + line.bars > 0 ? 1 : 0;
            closed |= line.closes > 0;
        }
        line = line == null ? new Line(text.line(), 0) : line;
        line.rulesAbove = rules;
        line.blankRowsAbove = blankRows;
        line.closedAbove = closed;
        return line;
    }
}
