package merge2048.kernel;

import static java.lang.invoke.MethodHandles.byteArrayViewVarHandle;
import static jdk.incubator.vector.ByteVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static merge2048.kernel.BytesBoard.BLOCK;
import static merge2048.kernel.BytesBoard.LINES;
import static merge2048.kernel.BytesBoard.SPECIES;

import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import jdk.incubator.vector.IntVector;

/**
 * Transposes a {@link BytesBoard} in place, so that its lines become its positions. Each block of 4×4 cells is transposed
 * where it is, a whole register of blocks at once. Then the blocks swap places across the diagonal.
 *
 * <pre>
 * A B C        A' B' C'        A' D' G'
 * D E F   ->   D' E' F'   ->   B' E' H'
 * G H I        G' H' I'        C' F' I'
 * </pre>
 */
final class BytesTurn {
    /** Reads or writes four cells as one {@code int}. */
    private static final VarHandle FOUR_CELLS = byteArrayViewVarHandle(int[].class, ByteOrder.nativeOrder());

    private BytesTurn() {}

    /** Makes the lines rows if they were columns, and the other way round. It is still the same board. */
    static void turn(BytesBoard board) {
        for (int line = 0; line < board.size; line += LINES) {
            for (int position = 0; position < board.size; position += BLOCK) {
                transposeBlocks(board.cells, board.index(line, position));
            }
        }
        for (int line = BLOCK; line < board.size; line += BLOCK) {
            for (int position = 0; position < line; position += BLOCK) {
                swapBlocks(board.cells, board.index(line, position), board.index(position, line));
            }
        }
        boolean wasBackward = board.backward;
        board.backward = board.linesBackward;
        board.linesBackward = wasBackward;
        board.rows = !board.rows;
    }

    /**
     * Transposes the blocks in four registers. A block is one {@code int} of each. An XOR with their difference swaps two
     * groups of cells: first pairs, then single cells.
     *
     * <pre>
     * a0 a1 a2 a3        a0 a1 c0 c1        a0 b0 c0 d0
     * b0 b1 b2 b3   ->   b0 b1 d0 d1   ->   a1 b1 c1 d1
     * c0 c1 c2 c3        a2 a3 c2 c3        a2 b2 c2 d2
     * d0 d1 d2 d3        b2 b3 d2 d3        a3 b3 c3 d3
     * </pre>
     */
    private static void transposeBlocks(byte[] cells, int start) {
        IntVector a = fromArray(SPECIES, cells, start).reinterpretAsInts();
        IntVector b = fromArray(SPECIES, cells, start + LINES).reinterpretAsInts();
        IntVector c = fromArray(SPECIES, cells, start + 2 * LINES).reinterpretAsInts();
        IntVector d = fromArray(SPECIES, cells, start + 3 * LINES).reinterpretAsInts();

        IntVector ac = a.lanewise(LSHR, 16).lanewise(XOR, c).and(0x0000_FFFF);
        a = a.lanewise(XOR, ac.lanewise(LSHL, 16));
        c = c.lanewise(XOR, ac);
        IntVector bd = b.lanewise(LSHR, 16).lanewise(XOR, d).and(0x0000_FFFF);
        b = b.lanewise(XOR, bd.lanewise(LSHL, 16));
        d = d.lanewise(XOR, bd);

        IntVector ab = a.lanewise(LSHR, 8).lanewise(XOR, b).and(0x00FF_00FF);
        a = a.lanewise(XOR, ab.lanewise(LSHL, 8));
        b = b.lanewise(XOR, ab);
        IntVector cd = c.lanewise(LSHR, 8).lanewise(XOR, d).and(0x00FF_00FF);
        c = c.lanewise(XOR, cd.lanewise(LSHL, 8));
        d = d.lanewise(XOR, cd);

        a.reinterpretAsBytes().intoArray(cells, start);
        b.reinterpretAsBytes().intoArray(cells, start + LINES);
        c.reinterpretAsBytes().intoArray(cells, start + 2 * LINES);
        d.reinterpretAsBytes().intoArray(cells, start + 3 * LINES);
    }

    private static void swapBlocks(byte[] cells, int one, int other) {
        for (int offset = 0; offset < BLOCK * LINES; offset += LINES) {
            int held = (int) FOUR_CELLS.get(cells, one + offset);
            FOUR_CELLS.set(cells, one + offset, (int) FOUR_CELLS.get(cells, other + offset));
            FOUR_CELLS.set(cells, other + offset, held);
        }
    }
}
