package merge2048.kernel;

import merge2048.board.Direction;

/**
 * A 4×4 board in one {@code long}: a nibble per exponent, 16 bits per row. A row's move is looked up in a table.
 *
 * <pre>2 0 2 4  =  0x2101  ->  left[0x2101] = 0x0022  =  4 4 0 0      (the lowest nibble is the leftmost cell)</pre>
 *
 * Four look-ups per move, after a transposition for up and down. The tables take 1.25 MiB, of which play touches little.
 */
final class Nibbles {
    static final int SIDE = 4;

    private static final int ROWS = 1 << 16;
    private static final long ONES = 0x1111_1111_1111_1111L;

    // Built once, at the first use, and never written again.
    private static final char[] LEFT = table(0, 4);
    private static final char[] RIGHT = table(12, -4);
    private static final long[] UP = asColumns(LEFT);
    private static final long[] DOWN = asColumns(RIGHT);
    private static final int[] POINTS = pointsOfPairs();

    private Nibbles() {}

    /** A small board sits in the top left corner, so its rows come back by {@code spare} bits after sliding right. */
    static long move(long board, Direction direction, int spare) {
        if (direction == Direction.LEFT) {
            return lookUp(LEFT, board);
        } else if (direction == Direction.RIGHT) {
            return lookUp(RIGHT, board) >>> spare;
        } else if (direction == Direction.UP) {
            return lookUp(UP, transpose(board));
        }
        return lookUp(DOWN, transpose(board)) >>> (4 * spare);
    }

    /** Marks each nibble that is 0, by a 1 in its lowest bit. */
    static long zeros(long nibbles) {
        long pairs = nibbles | (nibbles >>> 2);
        return ~(pairs | (pairs >>> 1)) & ONES;
    }

    /**
     * Keeps only the mark with this index. One product counts, in every nibble, the marks below it:
     *
     * <pre>marks 0x1011  ->  below 0x2210  ->  index 2 is 0x1000</pre>
     */
    static long select(long marks, int index) {
        long below = marks * (ONES << 4);
        return zeros(below ^ (index * ONES)) & marks;
    }

    /** See {@link Workspace#points}. */
    static long points(long board) {
        int points = 0;
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            points += POINTS[(int) (board >>> shift) & 0xFF];
        }
        return points;
    }

    private static int[] pointsOfPairs() {
        int[] points = new int[1 << Byte.SIZE];
        for (int pair = 0; pair < points.length; pair++) {
            points[pair] =
                    (int) (Tiles.points(BuiltInKernel.face(pair & 15)) + Tiles.points(BuiltInKernel.face(pair >> 4)));
        }
        return points;
    }

    private static long lookUp(char[] table, long board) {
        int low = (int) board;
        int high = (int) (board >>> 32);
        return table[low & 0xFFFF]
                | (long) table[low >>> 16] << 16
                | (long) (table[high & 0xFFFF] | table[high >>> 16] << 16) << 32;
    }

    private static long lookUp(long[] table, long columns) {
        int low = (int) columns;
        int high = (int) (columns >>> 32);
        return table[low & 0xFFFF] | table[low >>> 16] << 4 | table[high & 0xFFFF] << 8 | table[high >>> 16] << 12;
    }

    /** The same results, each stood up as the first column, which saves transposing back. */
    private static long[] asColumns(char[] rows) {
        long[] columns = new long[ROWS];
        for (int row = 0; row < ROWS; row++) {
            columns[row] = transpose(rows[row]);
        }
        return columns;
    }

    /** Swaps the two off-diagonal cells of each 2×2 block, then the two off-diagonal blocks. */
    private static long transpose(long board) {
        long cells = (board ^ (board >>> 12)) & 0x0000_F0F0_0000_F0F0L;
        long half = board ^ cells ^ (cells << 12);
        long blocks = (half ^ (half >>> 24)) & 0x0000_0000_FF00_FF00L;
        return half ^ blocks ^ (blocks << 24);
    }

    /** Slides every possible row toward the nibble at bit {@code wall}. The tile limit keeps two 15s apart. */
    private static char[] table(int wall, int step) {
        char[] table = new char[ROWS];
        for (int row = 0; row < ROWS; row++) {
            int slid = 0;
            int next = wall;
            int open = 0;
            for (int i = 0; i < SIDE; i++) {
                int tile = (row >> (wall + i * step)) & 15;
                if (tile != 0 && tile == open) {
                    slid += 1 << (next - step);
                    open = 0;
                } else if (tile != 0) {
                    slid += tile << next;
                    next += step;
                    open = tile;
                }
            }
            table[row] = (char) slid;
        }
        return table;
    }
}
