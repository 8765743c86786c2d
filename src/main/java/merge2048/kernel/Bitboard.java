package merge2048.kernel;

import java.util.Objects;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.board.Direction;

/**
 * A 4×4 board in one {@code long}, for programs that search the game's tree. The cell at (row, column) is the four bits
 * from bit 16 × row + 4 × column on. They hold its tile's exponent, or 0 if it is empty, so tiles go up to 32768.
 *
 * <pre>top row  2 0 2 4  =  0x2101  ->  moved left  0x0022  =  4 4 0 0</pre>
 *
 * Every {@code long} is a board. Any thread may call these methods, and only {@link #toBoard} allocates. A move looks
 * its four lines up in tables, which take 1.25 MiB and are built at the first use. The kernel {@code table} runs on them.
 */
public final class Bitboard {
    static final int SIDE = 4;
    static final long MAX_TILE = 1 << 15;

    private static final int ROWS = 1 << 16;
    private static final long ONES = 0x1111_1111_1111_1111L;

    /** Gives refusals the words that the kernel uses. */
    private static final MergeKernel KERNEL = new TableKernel();

    private static final char[] LEFT = table(0, 4);
    private static final char[] RIGHT = table(12, -4);
    private static final long[] UP = asColumns(LEFT);
    private static final long[] DOWN = asColumns(RIGHT);
    private static final int[] POINTS = pointsOfPairs();

    private Bitboard() {}

    /**
     * Packs a board.
     *
     * @throws BadInputException unless it is 4×4, with no tile past 32768
     */
    public static long of(Board board) {
        Limits.checkSameSize("bitboard", SIDE, board.size());
        Limits.checkTile(KERNEL, MAX_TILE, board.largest());
        return pack(board);
    }

    /** Unpacks a board, to print it or to start a {@link Game} from it. */
    public static Board toBoard(long board) {
        long[][] tiles = new long[SIDE][SIDE];
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            tiles[cell / SIDE][cell % SIDE] = tile(board, cell / SIDE, cell % SIDE);
        }
        return Board.of(tiles);
    }

    /**
     * The board after a move, with no new tile. It equals {@code board} if nothing can move that way.
     *
     * @throws BadInputException if the move would merge two tiles of 32768
     */
    public static long move(long board, Direction direction) {
        long moved = slide(board, Objects.requireNonNull(direction, "direction"), 0);
        // The tables empty a line that overflows, which loses more points than the other lines can gain.
        if (Long.bitCount(zeros(~board)) > 1 && points(moved) < points(board)) {
            throw Limits.overflow(KERNEL, MAX_TILE, direction);
        }
        return moved;
    }

    /** Turns rows into columns, so that a heuristic that rates rows can rate columns too. */
    public static long transpose(long board) {
        // Swaps the two off-diagonal cells of each 2×2 block, then the two off-diagonal blocks.
        long cells = (board ^ (board >>> 12)) & 0x0000_F0F0_0000_F0F0L;
        long half = board ^ cells ^ (cells << 12);
        long blocks = (half ^ (half >>> 24)) & 0x0000_0000_FF00_FF00L;
        return half ^ blocks ^ (blocks << 24);
    }

    /** How many cells hold no tile. */
    public static int emptyCells(long board) {
        return Long.bitCount(zeros(board));
    }

    /**
     * The board with a tile, such as 2 or 4, in the empty cell with this index. Empty cells count from 0, row after row.
     *
     * @throws IndexOutOfBoundsException if the index is negative, or not less than {@link #emptyCells}
     * @throws BadInputException if the tile is no power of two from 2 to 32768
     */
    public static long placeInEmpty(long board, int index, long tile) {
        Limits.checkNewTile(KERNEL, MAX_TILE, tile);
        return board | select(zeros(board), index) * Long.numberOfTrailingZeros(tile);
    }

    /** Whether no move would change the board. That is also true of a board without any tile. */
    public static boolean isOver(long board) {
        return zeros(board) != 0 ? board == 0 : lookUp(LEFT, board) == board && lookUp(UP, transpose(board)) == board;
    }

    /**
     * What it would score to merge all these tiles together from 2s. That is not the game's score, which gives nothing for a 4
     * that was placed. To keep the score, add up {@code points(after) - points(before)} for each move, before its new tile.
     */
    public static long points(long board) {
        int points = 0;
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            points += POINTS[(int) (board >>> shift) & 0xFF];
        }
        return points;
    }

    /** Packs a board of up to 4×4 into the top left corner. */
    static long pack(Board board) {
        long packed = 0;
        for (int row = 0; row < board.size(); row++) {
            for (int column = 0; column < board.size(); column++) {
                packed |= (long) board.exponent(row, column) << shift(row, column);
            }
        }
        return packed;
    }

    static long tile(long board, int row, int column) {
        return Board.faceValue((int) (board >>> shift(row, column)) & 15);
    }

    static int shift(int row, int column) {
        return 16 * row + 4 * column;
    }

    /** A move that is known not to overflow. The rows of a small board come back by {@code spare} bits from the right. */
    static long slide(long board, Direction direction, int spare) {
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
     * Keeps only the mark of the empty cell with this index. One product counts, in every nibble, the marks below it:
     *
     * <pre>marks 0x1011  ->  below 0x2210  ->  index 2 is 0x1000</pre>
     */
    static long select(long marks, int index) {
        Limits.checkIndex("empty cell", index, Long.bitCount(marks));
        long below = marks * (ONES << 4);
        return zeros(below ^ (index * ONES)) & marks;
    }

    private static int[] pointsOfPairs() {
        int[] points = new int[1 << Byte.SIZE];
        for (int pair = 0; pair < points.length; pair++) {
            points[pair] = (int) (Tiles.points(Board.faceValue(pair & 15)) + Tiles.points(Board.faceValue(pair >> 4)));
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

    /** Slides every possible row toward the nibble at bit {@code wall}. A row that overflows comes out empty. */
    private static char[] table(int wall, int step) {
        char[] table = new char[ROWS];
        for (int row = 0; row < ROWS; row++) {
            int slid = 0;
            int next = wall;
            int open = 0;
            boolean overflows = false;
            for (int i = 0; i < SIDE; i++) {
                int tile = (row >> (wall + i * step)) & 15;
                if (tile != 0 && tile == open) {
                    slid += 1 << (next - step);
                    overflows |= tile == 15;
                    open = 0;
                } else if (tile != 0) {
                    slid += tile << next;
                    next += step;
                    open = tile;
                }
            }
            table[row] = overflows ? 0 : (char) slid;
        }
        return table;
    }
}
