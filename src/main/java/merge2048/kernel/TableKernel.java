package merge2048.kernel;

import java.util.List;
import merge2048.board.Board;
import merge2048.board.Direction;

/**
 * Keeps a board of up to 4×4 in one {@code long}, a nibble per exponent, and looks each row's move up in a table.
 *
 * <pre>2 0 2 4  =  0x2101  ->  left[0x2101] = 0x0022  =  4 4 0 0      (the lowest nibble is the leftmost cell)</pre>
 *
 * Four look-ups per move, after a transposition for up and down. The tables take 1.25 MiB, of which play touches little.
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
        return new Packed(this, size, slots);
    }

    /** A small board sits in the top left corner, so rows that slide right come back by {@code spare} bits. */
    private static final class Packed extends CheckedWorkspace {
        /** Built once, when the first workspace opens, and never written again. */
        private static final char[] LEFT = table(0, 4);

        private static final char[] RIGHT = table(12, -4);

        private static final long[] UP = asColumns(LEFT);
        private static final long[] DOWN = asColumns(RIGHT);

        private final int spare;
        private final long[] boards;

        Packed(MergeKernel kernel, int size, int slots) {
            super(kernel, size, slots);
            spare = 4 * (SIDE - size);
            boards = new long[slots];
        }

        @Override
        public void move(int from, int to, Direction direction) {
            checkMove(from, direction);
            long board = boards[from];
            if (direction == Direction.LEFT) {
                boards[to] = lookUp(LEFT, board);
            } else if (direction == Direction.RIGHT) {
                boards[to] = lookUp(RIGHT, board) >>> spare;
            } else if (direction == Direction.UP) {
                boards[to] = lookUp(UP, transpose(board));
            } else {
                boards[to] = lookUp(DOWN, transpose(board)) >>> (4 * spare);
            }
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

        @Override
        public void load(int slot, List<Board> batch) {
            checkLoad(batch);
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
            checkCell(lane, row, column);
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
