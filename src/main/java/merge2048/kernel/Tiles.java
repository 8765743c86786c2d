package merge2048.kernel;

import merge2048.board.Board;
import merge2048.board.Direction;

/** What can be learnt about a board in any layout, by reading its cells one at a time. */
final class Tiles {
    private static final long[] POINTS = new long[Long.SIZE];

    static {
        for (int exponent = 0; exponent < POINTS.length; exponent++) {
            POINTS[exponent] = points(Board.faceValue(exponent));
        }
    }

    private Tiles() {}

    /** The board in lane 0. */
    static long[][] read(Workspace boards, int size, int slot) {
        long[][] tiles = new long[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                tiles[row][column] = boards.tile(slot, 0, row, column);
            }
        }
        return tiles;
    }

    /** Whether a move would merge two of this tile: whether they follow each other in a line, gaps aside. */
    static boolean merges(Workspace boards, int size, int slot, int lane, Direction direction, long tile) {
        boolean vertical = direction == Direction.UP || direction == Direction.DOWN;
        for (int line = 0; line < size; line++) {
            long last = 0;
            for (int i = 0; i < size; i++) {
                long next = boards.tile(slot, lane, vertical ? i : line, vertical ? line : i);
                if (next == tile && last == tile) {
                    return true;
                }
                last = next == 0 ? last : next;
            }
        }
        return false;
    }

    /** What merging a tile together from 2s scores: its value once for each doubling. An empty cell scores 0. */
    static long points(long tile) {
        return tile * (Long.numberOfTrailingZeros(tile) - 1);
    }

    /** The same, by a table. */
    static long pointsOfExponent(int exponent) {
        return POINTS[exponent & (Long.SIZE - 1)]; // the mask spares a range check
    }
}
