package merge2048.board;

/**
 * Follows the bars of a table along one line, and adds an empty cell for each blank between two of them.
 *
 * <pre>
 * | 2 |   | 4 |   ->  2 0 4
 * |2||4|          ->  2 0 4
 * || 2 || 4 ||    ->  2 4      thick bars
 * | 2 0 | | 4 4 | ->  2 0 4 4  bars around rows
 * </pre>
 */
final class Bars {
    private final Line line;
    private final boolean leftBorder;

    /** For each pair of bars with no token between them, how many tokens came before it. */
    private final int[] blanks = new int[2 * Board.MAX_SIZE + 2];

    private int blankCount;
    private int touchingPairs;

    /** How many tokens the line had at the latest bar. */
    private int tokensAtBar = -1;

    /** How many bars touch in the latest run of them. */
    private int run;

    private boolean allDoubled = true;
    private boolean padded;
    private boolean oneTokenEach = true;

    Bars(Line line) {
        this.line = line;
        leftBorder = line.length == 0;
    }

    void add(boolean touchesBar, boolean afterSpace) {
        if (tokensAtBar == line.length && blankCount < blanks.length) {
            blanks[blankCount++] = line.length;
        }
        touchingPairs += touchesBar ? 1 : 0;
        padded |= afterSpace && run > 0;
        oneTokenEach &= line.length - Math.max(tokensAtBar, 0) <= 1;
        allDoubled &= touchesBar || run == 0 || run == 2;
        run = touchesBar ? run + 1 : 1;
        tokensAtBar = line.length;
        line.bars++;
    }

    void finish() {
        boolean rightBorder = tokensAtBar == line.length;
        line.lopsided = leftBorder != rightBorder;
        boolean compactTable = leftBorder && rightBorder && !padded && !(allDoubled && run == 2 && line.cells > 1);
        if (line.empties != 0 || !oneTokenEach || (touchingPairs > 0 && !compactTable)) {
            return;
        }
        for (int blank = blankCount - 1; blank >= 0; blank--) {
            int at = blanks[blank];
            line.addEmpty(Line.BLANK);
            System.arraycopy(line.tokens, at, line.tokens, at + 1, line.length - 1 - at);
            line.tokens[at] = 0;
        }
    }
}
