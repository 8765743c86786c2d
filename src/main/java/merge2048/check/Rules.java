package merge2048.check;

import merge2048.board.Board;
import merge2048.board.Direction;

/** The rules of a move, written the obvious way. Every kernel is held to this. */
public final class Rules {
    private Rules() {}

    /** The board after one move. No new tile appears. */
    public static Board move(Board board, Direction direction) {
        return move(Position.of(board), direction).board();
    }

    static Position move(Position before, Direction direction) {
        int size = before.size;
        byte[] after = new byte[size * size];
        byte[] tiles = new byte[size];
        int step = switch (direction) {
            case UP -> size;
            case DOWN -> -size;
            case LEFT -> 1;
            case RIGHT -> -1;
        };
        for (int line = 0; line < size; line++) {
            int wall = switch (direction) {
                case UP -> line;
                case DOWN -> (size - 1) * size + line;
                case LEFT -> line * size;
                case RIGHT -> line * size + size - 1;
            };
            slide(before.cells, wall, step, tiles, after);
        }
        return new Position(size, after);
    }

    /** Plays the line whose cells are {@code wall}, {@code wall + step} and so on. */
    private static void slide(byte[] before, int wall, int step, byte[] tiles, byte[] after) {
        int count = 0;
        for (int i = 0; i < tiles.length; i++) {
            if (before[wall + i * step] != 0) {
                tiles[count++] = before[wall + i * step];
            }
        }
        // The pair nearest the wall merges first, and the new tile does not merge again.
        for (int i = 0, cell = wall; i < count; cell += step) {
            boolean pair = i + 1 < count && tiles[i] == tiles[i + 1];
            after[cell] = (byte) (pair ? tiles[i] + 1 : tiles[i]);
            i += pair ? 2 : 1;
        }
    }
}
