package merge2048.kernel;

import static java.lang.invoke.MethodHandles.byteArrayViewVarHandle;
import static jdk.incubator.vector.ByteVector.fromArray;
import static jdk.incubator.vector.VectorOperators.XOR;

import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorSpecies;
import merge2048.board.Board;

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
 * x86 without AVX. To test a vector, they store it and ask {@link #isEmpty}.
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

    /** The spare positions before each strip, which hold no cells. A slide starts there, and vectors are tested there. */
    private static final int MARGIN = 3;

    /** With an array's header these make 32 bytes, so that no load spans two cache lines if the array is aligned. */
    private static final int PAD = 16;

    private static final VarHandle EIGHT_CELLS = byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    final int size;

    /** The positions in a strip: the size, rounded up to whole blocks. */
    final int length;

    final byte[] cells;

    /** The exponent of the largest tile, or 0. */
    int top;

    /** Whether the lines are rows, and not columns. */
    boolean rows;

    /** Whether positions count from the bottom or the right. */
    boolean backward;

    /** Whether lines count from the bottom or the right. */
    boolean linesBackward;

    BytesBoard(int size) {
        this.size = size;
        length = roundUp(size, BLOCK);
        cells = new byte[arrayLength(size)];
        Arrays.fill(cells, EMPTY);
    }

    /** What a board takes, with its object and its array's header. */
    static long heapBytes(int size) {
        return 48L + arrayLength(size);
    }

    private static int arrayLength(int size) {
        return PAD + roundUp(size, LINES) * (MARGIN + roundUp(size, BLOCK));
    }

    private static int roundUp(int number, int powerOfTwo) {
        return (number + powerOfTwo - 1) & -powerOfTwo;
    }

    /** Where a position of a line is in {@link #cells}. */
    int index(int line, int position) {
        int lineInStrip = line & (LINES - 1);
        int earlierStrips = (line - lineInStrip) * (MARGIN + length);
        return PAD + earlierStrips + (MARGIN + position) * LINES + lineInStrip;
    }

    /** The exponent in a cell, or 0 if it is empty. */
    int exponent(int row, int column) {
        return cells[indexOfCell(row, column)] + 1;
    }

    /** Writes a cell. The tile that it held, if any, still counts for {@link #top}. */
    void put(int row, int column, int exponent) {
        cells[indexOfCell(row, column)] = (byte) (exponent - 1);
        top = Math.max(top, exponent);
    }

    private int indexOfCell(int row, int column) {
        return rows ? index(line(row), position(column)) : index(line(column), position(row));
    }

    /** Which line a row is, or a column if the lines are columns. */
    int line(int number) {
        return linesBackward ? size - 1 - number : number;
    }

    /** Which position a column is, or a row if the lines are columns. */
    private int position(int number) {
        return backward ? size - 1 - number : number;
    }

    /** Writes how many cells of each line are empty, and returns their sum. The array must hold whole strips. */
    int countEmpty(byte[] inLine) {
        ByteVector zero = ByteVector.zero(SPECIES);
        for (int line = 0; line < size; line += LINES) {
            ByteVector count = zero;
            int end = index(line, size);
            for (int i = index(line, 0); i < end; i += LINES) {
                count = count.sub(fromArray(SPECIES, cells, i).min(zero));
            }
            count.intoArray(inLine, line);
        }
        int sum = 0;
        for (int line = 0; line < size; line++) {
            sum += inLine[line];
        }
        return sum;
    }

    /** Whether a move from this board to the other changed nothing. Their lines lie alike, but their walls may differ. */
    boolean hasSameTiles(BytesBoard other) {
        for (int line = 0; line < size; line += LINES) {
            if (!hasSameStrip(other, line)) {
                return false;
            }
        }
        return true;
    }

    private boolean hasSameStrip(BytesBoard other, int line) {
        ByteVector differences = ByteVector.zero(SPECIES);
        int step = backward == other.backward ? LINES : -LINES;
        int theirs = index(line, step > 0 ? 0 : size - 1);
        int end = index(line, size);
        for (int ours = index(line, 0); ours < end; ours += LINES, theirs += step) {
            ByteVector theirCell = fromArray(SPECIES, other.cells, theirs);
            differences = differences.or(fromArray(SPECIES, cells, ours).lanewise(XOR, theirCell));
        }
        differences.lanewise(XOR, EMPTY).intoArray(cells, PAD);
        return isEmpty(cells, PAD);
    }

    /** Whether the register's worth of cells from this index on is all empty. */
    static boolean isEmpty(byte[] cells, int index) {
        long all = -1;
        for (int offset = 0; offset < LINES; offset += Long.BYTES) {
            all &= (long) EIGHT_CELLS.get(cells, index + offset);
        }
        return all == -1;
    }

    void load(Board board) {
        top = 0;
        rows = false;
        backward = false;
        linesBackward = false;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                put(row, column, board.exponent(row, column));
            }
        }
    }

    void copyFrom(BytesBoard other) {
        System.arraycopy(other.cells, 0, cells, 0, cells.length);
        top = other.top;
        rows = other.rows;
        backward = other.backward;
        linesBackward = other.linesBackward;
    }
}
