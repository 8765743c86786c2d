package merge2048.kernel;

import java.util.Arrays;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorSpecies;
import merge2048.board.Board;
import org.jspecify.annotations.Nullable;

/**
 * One board, with a byte for each cell. A <em>line</em> is a row or a column, whichever the last move slid, and its
 * <em>positions</em> count from that move's wall. One register holds the same position of {@link #LINES} lines. Those
 * lines form a <em>strip</em>, and a board with more lines has several strips, one after the other.
 *
 * <pre>
 * board after a move right                 line 0  1  2  3 ...
 *     . 2 4                    position 0       4  8  2  .        one register
 *     . . 8                    position 1       2  .  4  .        the next one
 *     8 4 2                    position 2       .  .  8  .
 * </pre>
 *
 * A cell holds its tile's exponent less one. So an empty cell is -1, which has every bit set: {@code min(cell, 0)} is a
 * mask of the empty cells, and {@code cell | mask} empties cells. The cells outside the board are empty too.
 *
 * <p>No class of this kernel compares, reduces or reinterprets a vector: JDK 17 boxes those on Arm with SVE, and the first on
 * x86 without AVX. They store the vector in a margin, and {@link BytesScan} reads it back.
 */
final class BytesBoard {
    /** At most 256 bits. A board of up to 32×32 leaves half of a 512-bit register idle, and is slower in it. */
    static final VectorSpecies<Byte> SPECIES =
            ByteVector.SPECIES_PREFERRED.vectorBitSize() > 256 ? ByteVector.SPECIES_256 : ByteVector.SPECIES_PREFERRED;

    /** The lines in a strip, and so the distance from one position of a line to the next. */
    static final int LINES = SPECIES.length();

    static final byte EMPTY = -1;

    /** Slides and turns work on blocks of so many positions. */
    static final int BLOCK = 4;

    /** The spare positions before each strip, where a slide starts. They hold no cells. */
    private static final int MARGIN = 3;

    /** The position in the margin that takes a vector which is to be tested or added up. */
    static final int TEST = -1;

    /** The position in the margin that takes each line's number of tiles. */
    static final int TILE_COUNTS = -2;

    // The bits of a way. The first two are those of a direction's ordinal, so a move need not branch on them.

    /** Positions count from the bottom or the right. */
    static final int BACKWARD = 1;

    /** The lines are rows, and not columns. */
    static final int ROWS = 2;

    /** Lines count from the bottom or the right. */
    private static final int LINES_BACKWARD = 4;

    private static final int WAYS = 8;

    /** With an array's header these make 32 bytes, so that no load spans two cache lines if the array is aligned. */
    private static final int PAD = 16;

    final int size;

    /** The positions in a strip: the size, rounded up to whole blocks. */
    final int length;

    final byte[] cells;

    /** The exponent of the largest tile, or 0. */
    int top;

    /** Whether it is as a slide left it: no line has a hole, and {@link #TILE_COUNTS} is right for each. */
    boolean freshlySlid;

    /** The tiles that were put after {@link #TILE_COUNTS} was written. With those counts, they add up to all tiles. */
    int uncounted;

    /** Which way its cells lie: a sum of {@link #BACKWARD}, {@link #ROWS} and {@link #LINES_BACKWARD}. */
    int way;

    /** A cell's index is an offset for its row plus one for its column. For each way, this lists the rows' and the columns'. */
    private final int[] offsets;

    /** An empty board. It shares the offsets of another of its size, if there is one. */
    BytesBoard(int size, @Nullable BytesBoard another) {
        this.size = size;
        length = roundUp(size, BLOCK);
        cells = new byte[arrayLength(size)];
        offsets = another == null ? listOffsets() : another.offsets;
        clear();
    }

    private int[] listOffsets() {
        int[] lists = new int[WAYS * 2 * size];
        for (int each = 0; each < WAYS; each++) {
            boolean rows = (each & ROWS) != 0;
            for (int number = 0; number < size; number++) {
                int ofLine = index((each & LINES_BACKWARD) == 0 ? number : size - 1 - number, 0);
                int ofPosition = LINES * ((each & BACKWARD) == 0 ? number : size - 1 - number);
                lists[2 * each * size + number] = rows ? ofLine : ofPosition;
                lists[(2 * each + 1) * size + number] = rows ? ofPosition : ofLine;
            }
        }
        return lists;
    }

    /** What a board takes, with its object and its array's header. */
    static long heapBytes(int size) {
        return 64L + arrayLength(size);
    }

    private static int arrayLength(int size) {
        return PAD + roundUp(size, LINES) * (MARGIN + roundUp(size, BLOCK));
    }

    static int roundUp(int number, int powerOfTwo) {
        return (number + powerOfTwo - 1) & -powerOfTwo;
    }

    /** Notes that its lines have become its positions, and the other way round. */
    void noteTurn() {
        int backward = (way & LINES_BACKWARD) / LINES_BACKWARD;
        int linesBackward = (way & BACKWARD) * LINES_BACKWARD;
        way = (~way & ROWS) | backward | linesBackward;
        freshlySlid = false;
    }

    /** Where a position of a line is in {@link #cells}. */
    int index(int line, int position) {
        int lineInStrip = line & (LINES - 1);
        int earlierStrips = (line - lineInStrip) * (MARGIN + length);
        return PAD + earlierStrips + (MARGIN + position) * LINES + lineInStrip;
    }

    /** What a row adds to the index of its cells. */
    int rowOffset(int row) {
        return offsets[2 * way * size + row];
    }

    private int indexOfCell(int row, int column) {
        return rowOffset(row) + offsets[(2 * way + 1) * size + column];
    }

    /** A cell's face value. An empty cell shifts the bit out, and so gives 0. */
    long tile(int row, int column) {
        return 2L << cells[indexOfCell(row, column)];
    }

    /** Writes an empty cell. */
    void put(int row, int column, int exponent) {
        cells[indexOfCell(row, column)] = (byte) (exponent - 1);
        top = Math.max(top, exponent);
        freshlySlid = false;
        uncounted++;
    }

    private void clear() {
        Arrays.fill(cells, EMPTY);
        top = 0;
        way = 0;
    }

    void load(Board board) {
        clear();
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                put(row, column, board.exponent(row, column));
            }
        }
    }

    void copyFrom(BytesBoard other) {
        System.arraycopy(other.cells, 0, cells, 0, cells.length);
        top = other.top;
        freshlySlid = other.freshlySlid;
        uncounted = other.uncounted;
        way = other.way;
    }
}
