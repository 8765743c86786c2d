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

    /** With an array's header these make 32 bytes, so that no load spans two cache lines if the array is aligned. */
    private static final int PAD = 16;

    final int size;

    /** The positions in a strip: the size, rounded up to whole blocks. */
    final int length;

    final byte[] cells;

    /** The exponent of the largest tile, or 0. */
    int top;

    /** Whether it is as a slide left it, with no holes in its lines and with their {@link #TILE_COUNTS}. */
    boolean freshlySlid;

    /** Whether the lines are rows, and not columns. */
    boolean rows;

    /** Whether positions count from the bottom or the right. */
    boolean backward;

    /** Whether lines count from the bottom or the right. */
    boolean linesBackward;

    /**
     * A cell's index is an offset for its row plus one for its column. This holds four lists of offsets: those of the lines,
     * forward and backward, and those of the positions, forward and backward.
     */
    private final int[] offsets;

    // Where the lists start that now serve the rows and the columns.
    private int rowList;
    private int columnList;

    /** An empty board. It shares the offsets of another of its size, if there is one. */
    BytesBoard(int size, @Nullable BytesBoard another) {
        this.size = size;
        length = roundUp(size, BLOCK);
        cells = new byte[arrayLength(size)];
        offsets = another == null ? listOffsets() : another.offsets;
        clear();
    }

    private int[] listOffsets() {
        int[] lists = new int[4 * size];
        for (int number = 0; number < size; number++) {
            lists[number] = index(number, 0);
            lists[size + number] = index(size - 1 - number, 0);
            lists[2 * size + number] = number * LINES;
            lists[3 * size + number] = (size - 1 - number) * LINES;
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

    private static int roundUp(int number, int powerOfTwo) {
        return (number + powerOfTwo - 1) & -powerOfTwo;
    }

    /** Notes which way its cells lie. */
    void lie(boolean rows, boolean backward, boolean linesBackward) {
        this.rows = rows;
        this.backward = backward;
        this.linesBackward = linesBackward;
        int lineList = linesBackward ? size : 0;
        int positionList = backward ? 3 * size : 2 * size;
        rowList = rows ? lineList : positionList;
        columnList = rows ? positionList : lineList;
    }

    /** Where a position of a line is in {@link #cells}. */
    int index(int line, int position) {
        int lineInStrip = line & (LINES - 1);
        int earlierStrips = (line - lineInStrip) * (MARGIN + length);
        return PAD + earlierStrips + (MARGIN + position) * LINES + lineInStrip;
    }

    private int indexOfCell(int row, int column) {
        return offsets[rowList + row] + offsets[columnList + column];
    }

    /** Which line a row is, if the lines are rows. */
    int line(int row) {
        return linesBackward ? size - 1 - row : row;
    }

    /** Which position a row is, if the lines are columns. */
    int position(int row) {
        return backward ? size - 1 - row : row;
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
    }

    private void clear() {
        Arrays.fill(cells, EMPTY);
        top = 0;
        lie(false, false, false);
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
        lie(other.rows, other.backward, other.linesBackward);
    }
}
