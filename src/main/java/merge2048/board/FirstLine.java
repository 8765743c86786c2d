package merge2048.board;

/**
 * Decides whether a text starts with a size or with a row of a grid. Most texts show it at once, but {@code 2 4 0 0 8}
 * is both a row of five and a whole board of size 2, so the lines below it must tell.
 */
final class FirstLine {
    private FirstLine() {}

    static boolean startsGrid(Lines lines) {
        Line first = lines.peek(0);
        int width = first.cells;
        if (width > Board.MAX_SIZE * Board.MAX_SIZE) {
            return false;
        }
        int side = (int) Math.sqrt(width);
        boolean mayBeFlat = side > 2 && side * side == width && Board.isCell(first.cell(0));
        if (!first.holdsWholeBoards()) {
            if (mayBeFlat && lines.peek(1).length == 0) {
                throw lines.error(first, width + " numbers on one line; if they are a board, put " + side + " first");
            }
            return first.cell(0) == 0 || lines.peek(1).length > 0;
        }
        if (width <= Board.MAX_SIZE && Board.isCell(first.cell(0)) && hasRowsBelow(lines, first)) {
            return true;
        }
        if (mayBeFlat && (first.opens > 0 || first.squareOfGroups)) {
            throw twoReadings(lines, side, "several boards");
        }
        return false;
    }

    private static boolean hasRowsBelow(Lines lines, Line first) {
        int width = first.cells;
        for (int row = 1; row < width; row++) {
            Line line = lines.peek(row);
            boolean decoration = line.cells != width && 2 * (line.marks + line.dressed) > line.cells;
            if (line.length == 0 || line.isTitle() || decoration || line.listStart() >= 0) {
                return false;
            }
            if (!line.holdsWholeBoards()) {
                return true;
            }
            if (line.cells != width) {
                return false;
            }
        }
        if (first.opens > 0 || first.bars >= width - 1) {
            return true; // brackets and tables hold rows
        }
        throw twoReadings(lines, width, "a board per line");
    }

    private static BadInputException twoReadings(Lines lines, int size, String other) {
        return lines.error(
                lines.peek(0),
                "this could be one " + size + "x" + size + " grid or " + other
                        + "; put each size on a line of its own");
    }
}
