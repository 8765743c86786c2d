package merge2048.board;

import java.util.ArrayList;
import java.util.List;

/** The lines ahead, without rules and blank lines. They are taken whole, or token by token. */
final class Lines {
    private static final long MAX_INPUT_TILE = 1L << 30;

    /** {@code +----+----+} */
    private static final String RULE = "[-._|]*=[-._|=]*";

    /** {@code |-|-|} */
    private static final String SHORT_RULE = "\\|?-[-|]*";

    private final Text text;
    private final LineScanner scanner;
    private final List<Line> ahead = new ArrayList<>();
    private int tokensTaken;
    private int cellsTaken;
    private int droppedNumber;
    private String droppedShape = "";
    private boolean waits = true;

    /** What has been passed over since the latest line. */
    private Line.Above above = Line.Above.NOTHING;

    /** Whether the latest line may be the header of a Markdown table, so that {@code |-|-|} under it is no row. */
    private boolean underHeader;

    Lines(Text text) {
        this.text = text;
        scanner = new LineScanner(text);
    }

    /** While this is off, the text seems to end where its reader would have to wait for more. */
    void waitForInput(boolean waits) {
        this.waits = waits;
    }

    /** Reads no further than it must. */
    Line peek(int index) {
        while (ahead.size() <= index) {
            if (!waits && !text.lineHasArrived()) {
                return new Line(text.line(), "", "", new long[0], List.of(), false, above);
            }
            scanLine();
        }
        return ahead.get(index);
    }

    /** The first line that has words, or cells left to take. Those before it are dropped. */
    Line peekFilled() {
        while (!peek(0).isEnd()
                && cellsTaken == peek(0).width()
                && peek(0).words().isEmpty()) {
            drop();
        }
        return peek(0);
    }

    void drop() {
        droppedShape = ahead.get(0).shape();
        droppedNumber = ahead.remove(0).number();
        tokensTaken = 0;
        cellsTaken = 0;
    }

    /** Whether nothing, not even a title, has been dropped since this line. */
    boolean follows(Line line) {
        return droppedNumber == line.number();
    }

    /** The shape of the latest line that was dropped. */
    String droppedShape() {
        return droppedShape;
    }

    boolean isMidLine() {
        return tokensTaken > 0 || peek(0).number() == droppedNumber;
    }

    /** The shape of what is left of the first line, up to the first cell of its next list. */
    String rest() {
        int list = peek(0).shape().indexOf('^', tokensTaken);
        return peek(0).shape().substring(tokensTaken, list < 0 ? peek(0).shape().length() : list + 1);
    }

    /** Whether a nested list starts in what is left of the first line. */
    boolean leadsToList() {
        return rest().endsWith("^");
    }

    /** The value of the next cell of the first line. */
    long nextCell() {
        return peek(0).cells()[cellsTaken];
    }

    String nextWord() {
        return peek(0).words().get(Line.count("Ww=", peek(0).shape().substring(0, tokensTaken)));
    }

    /** The shape of the next token. There must be one. */
    char nextKind() {
        return peek(0).shape().charAt(tokensTaken);
    }

    /** Takes the next token, and drops the line if that was its last. */
    void take() {
        cellsTaken += Line.CELLS.indexOf(nextKind()) >= 0 ? 1 : 0;
        if (++tokensTaken == peek(0).shape().length()) {
            drop();
        }
    }

    /** Takes the next cell of the line with this number, or returns -1 if it has none left. */
    long takeCell(int number) {
        while (peek(0).number() == number && !peek(0).isEnd()) {
            refuseWords(peek(0));
            long cell = Line.CELLS.indexOf(nextKind()) >= 0 ? nextCell() : -1;
            take();
            if (cell >= 0) {
                return cell;
            }
        }
        return -1;
    }

    void refuseWords(Line line) {
        if (!line.words().isEmpty()) {
            throw notACell(line, line.words().get(0));
        }
    }

    BadInputException notACell(Line line, String word) {
        return error(line, "'" + word + "' is not a size or a tile" + (line.count("[") > 0 ? BoardReader.FORMS : ""));
    }

    int size(Line line, long size) {
        try {
            return Board.checkSize(size);
        } catch (BadInputException e) {
            throw error(line, "" + e.getMessage());
        }
    }

    /** Checks a row's width and tiles, and gives their exponents. */
    byte[] exponents(Line line, long[] row, int size) {
        if (row.length != size) {
            String fault = row.length < size ? "a short row" : "a long row";
            throw error(line, fault + ": expected " + size + " cells, found " + row.length);
        }
        byte[] exponents = new byte[size];
        for (int at = 0; at < size; at++) {
            if (!Board.isCell(row[at]) || row[at] > MAX_INPUT_TILE) {
                String fault = Board.isCell(row[at]) ? "above the limit of 2^30" : "not 0 or a power of two from 2 up";
                throw error(line, "tile " + row[at] + " is " + fault);
            }
            exponents[at] = Board.exponentOf(row[at]);
        }
        return exponents;
    }

    BadInputException error(Line line, String cause) {
        return text.error(line.number(), cause);
    }

    BadInputException errorAtStart(String cause) {
        return text.error(1, cause);
    }

    /** Adds one line to those ahead, or to what is passed over. */
    private void scanLine() {
        Line line = scanner.next(above);
        boolean rule = line.is(RULE) || (underHeader && line.is(SHORT_RULE));
        underHeader = !rule && (line.namesColumns() || line.is("\\|_[_|]*"));
        boolean empty = line.shape().isEmpty();
        if (!rule && (!empty || (text.hasEnded() && line.spaced().isEmpty()))) {
            ahead.add(line);
            above = Line.Above.NOTHING;
        } else {
            int blankRow = empty && Line.count(",;\t", line.spaced()) > 0 ? 1 : 0;
            above = new Line.Above(
                    above.rule() || rule, above.blankLine() || (empty && blankRow == 0), above.blankRows() + blankRow);
        }
    }
}
