package merge2048.board;

import java.util.ArrayList;
import java.util.List;

/**
 * The lines ahead, without blank lines and rules such as {@code +---+}. The first of them is the <em>current</em> line,
 * which is dropped whole, or taken token by token.
 */
final class Lines {
    private static final String RULE = "[-._|]*=[-._|=]*"; // +----+----+
    private static final String SHORT_RULE = "\\|?-[-|]*"; // |-|-|
    private static final String BLANK_HEADER = "\\|_[_|]*"; // |   |   |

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

    /** Index 0 is the current line, 1 the next, and so on. No text beyond that line is read. */
    Line peek(int index) {
        while (ahead.size() <= index) {
            if (!waits && !text.lineHasArrived()) {
                return new Line(text.source(), text.line(), "", new long[0], List.of(), "", false, above);
            }
            scanLine();
        }
        return ahead.get(index);
    }

    Line current() {
        return peek(0);
    }

    /** Drops lines until the current one has words or cells left, or is the end, and returns it. */
    Line skipToContent() {
        while (!current().isEnd() && !hasContentLeft()) {
            drop();
        }
        return current();
    }

    private boolean hasContentLeft() {
        return cellsTaken < current().width() || !current().words().isEmpty();
    }

    void drop() {
        Line dropped = ahead.remove(0);
        droppedShape = dropped.shape();
        droppedNumber = dropped.number();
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
        return tokensTaken > 0 || current().number() == droppedNumber;
    }

    /** Whether the current line is a table's header. A blank one is a header only if a whole board stands below it. */
    boolean atHeader() {
        Line header = current();
        boolean blankHeader = header.is(Line.BLANKS) && !header.above().rule();
        for (int row = 1; blankHeader && row <= header.width(); row++) {
            int lineBelowRule = header.number() + 1 + row;
            blankHeader = peek(row).isRowOf(header.width()) && peek(row).number() == lineBelowRule;
        }
        return (blankHeader || header.namesColumns()) && peek(1).above().rule();
    }

    /** Whether a nested list starts in what is left of the current line. */
    boolean leadsToList() {
        return current().shape().indexOf(Token.LIST_START, tokensTaken) >= 0;
    }

    /** The shape of what stands before the first cell of that list, such as {@code board = [[}. */
    String listPrefix() {
        String shape = current().shape();
        return shape.substring(tokensTaken, shape.indexOf(Token.LIST_START, tokensTaken) + 1);
    }

    /** The kind of the next token. There must be one. */
    char nextKind() {
        return current().shape().charAt(tokensTaken);
    }

    boolean atCell() {
        return Token.CELLS.indexOf(nextKind()) >= 0;
    }

    long nextCell() {
        return current().cells()[cellsTaken];
    }

    String nextWord() {
        String taken = current().shape().substring(0, tokensTaken);
        return current().words().get(Line.count(Token.WORDS, taken));
    }

    /** Takes the next token, and drops the line if that was its last. */
    void take() {
        cellsTaken += atCell() ? 1 : 0;
        tokensTaken++;
        if (tokensTaken == current().shape().length()) {
            drop();
        }
    }

    /** Takes the brackets and bars before this line's next cell, and tells whether there is one. Words are refused. */
    boolean skipToCell(Line line) {
        while (current().number() == line.number() && !current().isEnd()) {
            current().refuseWords();
            if (atCell()) {
                return true;
            }
            take();
        }
        return false;
    }

    /** Takes the next cell. The current line must have content left. */
    long takeCell() {
        skipToCell(current());
        long cell = nextCell();
        take();
        return cell;
    }

    /** Adds one line to those ahead, or to what is passed over. */
    private void scanLine() {
        Line line = scanner.next(above);
        boolean rule = line.is(RULE) || (underHeader && line.is(SHORT_RULE));
        underHeader = !rule && (line.namesColumns() || line.is(BLANK_HEADER));
        boolean endOfText = text.hasEnded() && line.spaced().isEmpty();
        if (rule) {
            above = new Line.Above(true, above.blankLine(), above.blankRows());
        } else if (!line.shape().isEmpty() || endOfText) {
            ahead.add(line);
            above = Line.Above.NOTHING;
        } else if (line.hasDelimiters()) {
            above = new Line.Above(above.rule(), above.blankLine(), above.blankRows() + 1);
        } else {
            above = new Line.Above(above.rule(), true, above.blankRows());
        }
    }
}
