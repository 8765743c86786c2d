package merge2048.kernel;

import java.util.List;
import merge2048.board.Board;
import merge2048.board.Direction;

/**
 * Keeps a board of up to 4×4 in one {@code long}, a nibble per exponent, and looks each row's move up in a table.
 *
 * <pre>2 0 2 4  =  0x2101  ->  left[0x2101] = 0x0022  =  4 4 0 0      (the lowest nibble is the leftmost cell)</pre>
 *
 * Four look-ups per move, between two transpositions for up and down. The two tables take 256 KiB.
 */
final class TableKernel extends BuiltInKernel {
    private static final int SIDE = 4;
    private static final int ROWS = 1 << 16;

    TableKernel() {
        super("table", "a board in one long, rows by look-up table");
    }

    @Override
    public int maxSize() {
        return SIDE;
    }

    @Override
    public long maxTile() {
        return face(15);
    }

    @Override
    public long slotBytes(int size) {
        return Long.BYTES;
    }

    @Override
    public Workspace open(int size, int slots) {
        return new Packed(size, new long[slots]);
    }

    private record Packed(int size, long[] boards) implements Workspace {
        /** Built once, when the first workspace opens, and never written again. */
        private static final char[] LEFT = table(0, 4);

        private static final char[] RIGHT = table(12, -4);

        @Override
        public void move(int from, int to, Direction direction) {
            long board = boards[from];
            // A small board sits in the top left corner, so rows that slide right must come back by the spare cells.
            int spare = 4 * (SIDE - size);
            if (direction == Direction.LEFT) {
                boards[to] = lookUp(LEFT, board);
            } else if (direction == Direction.RIGHT) {
                boards[to] = lookUp(RIGHT, board) >>> spare;
            } else if (direction == Direction.UP) {
                boards[to] = transpose(lookUp(LEFT, transpose(board)));
            } else {
                boards[to] = transpose(lookUp(RIGHT, transpose(board)) >>> spare);
            }
        }

        private static long lookUp(char[] table, long board) {
            return table[(char) board]
                    | (long) table[(char) (board >>> 16)] << 16
                    | (long) table[(char) (board >>> 32)] << 32
                    | (long) table[(char) (board >>> 48)] << 48;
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

        @Override
        public void load(int slot, List<Board> batch) {
            long board = 0;
            for (int row = 0; row < size; row++) {
                for (int column = 0; column < size; column++) {
                    board |= (long) batch.get(0).exponent(row, column) << (16 * row + 4 * column);
                }
            }
            boards[slot] = board;
        }

        @Override
        public long tile(int slot, int lane, int row, int column) {
            return face((int) (boards[slot] >>> (16 * row + 4 * column)) & 15);
        }

        @Override
        public long largest(int slot) {
            long board = boards[slot];
            int seen = 0;
            for (int shift = 0; shift < Long.SIZE; shift += 4) {
                seen |= 1 << ((board >>> shift) & 15);
            }
            return Integer.highestOneBit(seen) & ~1;
        }
    }
}
