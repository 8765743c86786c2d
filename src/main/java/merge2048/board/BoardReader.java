package merge2048.board;

import java.io.Reader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads boards from text, one at a time and in constant memory. A board is its size N, then N rows of N cells.
 *
 * <p>Spaces of any kind, tabs, commas and semicolons separate numbers. Blank lines, {@code #} comments and titles above
 * a board are passed over. A board may stand on one line, and square grids may come without their size lines. Tiles are
 * at most 2^30.
 *
 * <p>Anything else, and text with no board at all, is a {@link BadInputException} that names the source, the line and
 * the cause. A failing reader is an {@link java.io.UncheckedIOException}. The caller closes the reader.
 */
public final class BoardReader implements Iterator<Board> {
    private static final long MAX_INPUT_TILE = 1L << 30;

    private final LineScanner scanner;
    private final List<Line> ahead = new ArrayList<>();

    /** How many values of the first line ahead are already read. */
    private int used;

    private boolean started;

    /** Whether boards come without a size. The first board settles it for the rest. */
    private boolean grids;

    /** Reads from {@code in}, which messages call {@code source}. */
    public BoardReader(Reader in, String source) {
        scanner = new LineScanner(in, source);
    }

    @Override
    public boolean hasNext() {
        Line title = null;
        Line line = peek(0);
        for (; line != null && line.isTitle(); line = peek(0)) {
            title = title == null ? line : title;
            ahead.remove(0);
        }
        if (line == null && title != null) {
            throw scanner.error(title.number(), "expected a board, found '" + title.firstWord() + "'");
        }
        if (line == null && !started) {
            throw scanner.error(1, "no board: the input is empty");
        }
        return line != null;
    }

    @Override
    public Board next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        Line first = numbers(ahead.get(0));
        if (!started) {
            grids = startsGrid(first);
            started = true;
        }
        if (grids && first.count() == 1) {
            throw scanner.error(first.number(), "a lone number after a grid that has no size line");
        }
        if (grids) {
            return rows(size(first, first.count()), first);
        }
        int size = size(first, take());
        Line next = peek(0);
        boolean sameLine = next != null && next.number() == first.number();
        boolean oneLine = sameLine || (next != null && size > 1 && next.count() == size * size);
        return oneLine ? oneLine(size, ahead.get(0).number()) : rows(size, first);
    }

    /** Tells the first row of a grid from a size, or from whole boards on one line. */
    private boolean startsGrid(Line first) {
        int width = first.count();
        if (width == 1 || width > Board.MAX_SIZE * Board.MAX_SIZE) {
            return false;
        }
        if (!holdsWholeBoards(first)) {
            return first.values()[0] == 0 || peek(1) != null;
        }
        if (width > Board.MAX_SIZE || !Board.isCell(first.values()[0])) {
            return false;
        }
        for (int row = 1; row < width; row++) {
            Line line = peek(row);
            if (line == null || line.isTitle() || (line.count() != width && holdsWholeBoards(line))) {
                return false;
            }
            if (!holdsWholeBoards(line)) {
                return true;
            }
        }
        throw scanner.error(
                first.number(),
                "this could be one " + width + "x" + width
                        + " grid or a board per line; put each size on a line of its own");
    }

    private static boolean holdsWholeBoards(Line line) {
        int at = 0;
        while (at < line.count() && line.values()[at] >= 1 && line.values()[at] <= Board.MAX_SIZE) {
            int size = (int) line.values()[at];
            at += 1 + size * size;
        }
        return at == line.count();
    }

    private Board rows(int size, Line first) {
        byte[] cells = new byte[size * size];
        int last = first.number();
        Line top = Objects.requireNonNullElse(peek(0), first);
        for (int row = 0; row < size; row++) {
            Line line = peek(0);
            if (line == null) {
                throw scanner.error(last, "the board is cut off after " + row + " of its " + size + " rows");
            }
            last = line.number();
            // Under a size line, extra tabs can only be there to align the columns.
            if (line.marked().unlike(top.marked()) || (grids && line.tabbed().unlike(top.tabbed()))) {
                throw scanner.error(last, "a blank cell; write 0 for an empty one");
            }
            if (numbers(line).count() != size) {
                String kind = line.count() < size ? "short" : "long";
                throw scanner.error(last, "a " + kind + " row: expected " + size + " cells, found " + line.count());
            }
            for (int column = 0; column < size; column++) {
                cells[row * size + column] = exponent(last, take());
            }
        }
        return new Board(size, cells);
    }

    private Board oneLine(int size, int number) {
        byte[] cells = new byte[size * size];
        for (int cell = 0; cell < cells.length; cell++) {
            Line line = peek(0);
            if (line == null || numbers(line).number() != number) {
                throw scanner.error(
                        number,
                        "a board of size " + size + " on one line is cut off after " + cell + " of its " + cells.length
                                + " cells (or this is a row too many)");
            }
            cells[cell] = exponent(number, take());
        }
        return new Board(size, cells);
    }

    private int size(Line line, long size) {
        if (size < 1 || size > Board.MAX_SIZE) {
            throw scanner.error(line.number(), "size " + size + " is not in 1 to " + Board.MAX_SIZE);
        }
        return (int) size;
    }

    private byte exponent(int line, long tile) {
        if (!Board.isCell(tile)) {
            throw scanner.error(line, "tile " + tile + " is not 0 or a power of two from 2 up");
        }
        if (tile > MAX_INPUT_TILE) {
            throw scanner.error(line, "tile " + tile + " is above the limit of 2^30");
        }
        return Board.exponentOf(tile);
    }

    private Line numbers(Line line) {
        if (line.words() > 0) {
            throw scanner.error(line.number(), "'" + line.firstWord() + "' is not a size or a tile");
        }
        return line;
    }

    private long take() {
        Line line = ahead.get(0);
        long value = line.values()[used++];
        if (used == line.count()) {
            ahead.remove(0);
            used = 0;
        }
        return value;
    }

    private @Nullable Line peek(int index) {
        while (ahead.size() <= index) {
            Line line = scanner.next();
            if (line == null) {
                return null;
            }
            ahead.add(line);
        }
        return ahead.get(index);
    }
}
