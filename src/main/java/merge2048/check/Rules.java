package merge2048.check;

import java.util.ArrayList;
import java.util.List;
import merge2048.board.Board;
import merge2048.board.Direction;

/** The rules of a move, written the slow, obvious way. Every kernel is held to this. */
public final class Rules {
    private Rules() {}

    /** The board after one move. No new tile appears. */
    public static Board move(Board board, Direction direction) {
        int size = board.size();
        long[][] after = new long[size][size];
        for (int line = 0; line < size; line++) {
            List<Cell> cells = fromTheWall(size, direction, line);
            List<Long> tiles = new ArrayList<>();
            for (Cell cell : cells) {
                if (board.tile(cell.row, cell.column) != 0) {
                    tiles.add(board.tile(cell.row, cell.column));
                }
            }
            // The pair nearest the wall merges first, and the loop then steps past the new tile.
            for (int i = 0; i + 1 < tiles.size(); i++) {
                if (tiles.get(i).equals(tiles.get(i + 1))) {
                    tiles.set(i, tiles.get(i) + tiles.remove(i + 1));
                }
            }
            for (int i = 0; i < tiles.size(); i++) {
                after[cells.get(i).row][cells.get(i).column] = tiles.get(i);
            }
        }
        return Board.of(after);
    }

    private record Cell(int row, int column) {}

    private static List<Cell> fromTheWall(int size, Direction direction, int line) {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            cells.add(
                    switch (direction) {
                        case UP -> new Cell(i, line);
                        case DOWN -> new Cell(size - 1 - i, line);
                        case LEFT -> new Cell(line, i);
                        case RIGHT -> new Cell(line, size - 1 - i);
                    });
        }
        return cells;
    }
}
