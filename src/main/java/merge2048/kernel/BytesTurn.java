package merge2048.kernel;

import static java.lang.invoke.MethodHandles.byteArrayViewVarHandle;
import static jdk.incubator.vector.ByteVector.fromArray;
import static merge2048.kernel.BytesBoard.BLOCK;
import static merge2048.kernel.BytesBoard.LINES;
import static merge2048.kernel.BytesBoard.SPECIES;

import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import jdk.incubator.vector.ByteVector;

/**
 * Transposes a {@link BytesBoard} in place, so that its lines become its positions. Its blocks of 4×4 cells swap places
 * across the diagonal. Then each is transposed where it is, a whole register of blocks at once.
 *
 * <pre>
 * A B C        A D G        A' D' G'
 * D E F   ->   B E H   ->   B' E' H'
 * G H I        C F I        C' F' I'
 * </pre>
 */
final class BytesTurn {
    /** Reads or writes four cells as one {@code int}. */
    private static final VarHandle FOUR_CELLS = byteArrayViewVarHandle(int[].class, ByteOrder.nativeOrder());

    // Masks of one cell in each block.
    private static final ByteVector FIRST = everyFourth(0);
    private static final ByteVector SECOND = everyFourth(1);
    private static final ByteVector THIRD = everyFourth(2);
    private static final ByteVector FOURTH = everyFourth(3);

    /** The indexes of the blocks that swap places, in pairs. */
    private final int[] swaps;

    /** For boards of this one's size. */
    BytesTurn(BytesBoard board) {
        int blocks = board.length / BLOCK;
        swaps = new int[blocks * (blocks - 1)];
        int count = 0;
        for (int line = BLOCK; line < board.size; line += BLOCK) {
            for (int position = 0; position < line; position += BLOCK) {
                swaps[count++] = board.index(line, position);
                swaps[count++] = board.index(position, line);
            }
        }
    }

    private static ByteVector everyFourth(int first) {
        byte[] mask = new byte[LINES];
        for (int line = first; line < LINES; line += BLOCK) {
            mask[line] = -1;
        }
        return fromArray(SPECIES, mask, 0);
    }

    /** Makes the lines rows if they were columns, and the other way round. It is still the same board. */
    void apply(BytesBoard board) {
        for (int pair = 0; pair < swaps.length; pair += 2) {
            swapBlocks(board.cells, swaps[pair], swaps[pair + 1]);
        }
        for (int line = 0; line < board.size; line += LINES) {
            for (int position = 0; position < board.size; position += BLOCK) {
                transposeBlocks(board.cells, board.index(line, position));
            }
        }
        board.noteTurn();
    }

    /**
     * Transposes the blocks in four registers, a to d. A load that starts a few bytes early or late shifts a register, and a
     * mask then keeps one cell of each block.
     *
     * <pre>
     * a0 a1 a2 a3        a0 b0 c0 d0      a as it is, b loaded 1 byte early, c 2 and d 3
     * b0 b1 b2 b3   ->   a1 b1 c1 d1      the same, all loaded 1 byte later
     * c0 c1 c2 c3        a2 b2 c2 d2
     * d0 d1 d2 d3        a3 b3 c3 d3
     * </pre>
     */
    private static void transposeBlocks(byte[] cells, int start) {
        int a = start;
        int b = start + LINES - 1;
        int c = start + 2 * LINES - 2;
        int d = start + 3 * LINES - 3;
        ByteVector firsts = fromArray(SPECIES, cells, a)
                .and(FIRST)
                .or(fromArray(SPECIES, cells, b).and(SECOND))
                .or(fromArray(SPECIES, cells, c).and(THIRD))
                .or(fromArray(SPECIES, cells, d).and(FOURTH));
        ByteVector seconds = fromArray(SPECIES, cells, a + 1)
                .and(FIRST)
                .or(fromArray(SPECIES, cells, b + 1).and(SECOND))
                .or(fromArray(SPECIES, cells, c + 1).and(THIRD))
                .or(fromArray(SPECIES, cells, d + 1).and(FOURTH));
        ByteVector thirds = fromArray(SPECIES, cells, a + 2)
                .and(FIRST)
                .or(fromArray(SPECIES, cells, b + 2).and(SECOND))
                .or(fromArray(SPECIES, cells, c + 2).and(THIRD))
                .or(fromArray(SPECIES, cells, d + 2).and(FOURTH));
        ByteVector fourths = fromArray(SPECIES, cells, a + 3)
                .and(FIRST)
                .or(fromArray(SPECIES, cells, b + 3).and(SECOND))
                .or(fromArray(SPECIES, cells, c + 3).and(THIRD))
                .or(fromArray(SPECIES, cells, d + 3).and(FOURTH));
        firsts.intoArray(cells, start);
        seconds.intoArray(cells, start + LINES);
        thirds.intoArray(cells, start + 2 * LINES);
        fourths.intoArray(cells, start + 3 * LINES);
    }

    private static void swapBlocks(byte[] cells, int one, int other) {
        for (int offset = 0; offset < BLOCK * LINES; offset += LINES) {
            int held = (int) FOUR_CELLS.get(cells, one + offset);
            FOUR_CELLS.set(cells, one + offset, (int) FOUR_CELLS.get(cells, other + offset));
            FOUR_CELLS.set(cells, other + offset, held);
        }
    }
}
