package merge2048.search;

import java.util.Arrays;
import merge2048.kernel.Workspace;

/**
 * Reads single boards out of a workspace, and recognizes those that it has read lately. A board has one place in the
 * table, chosen by its hash, and pushes out the one that was there. So memory is fixed, and a board may be forgotten.
 * It is never mistaken for another: all cells are compared.
 */
final class SeenBoards {
    private static final int MAX_PLACES = 1024;
    private static final int MAX_BYTES = 1 << 20;

    private final int size;
    private final byte[][] table;

    /** The moves that each board in the table had left, or 0 for a free place. */
    private final byte[] movesLeft;

    private byte[] exponents;
    private int hash;

    /** Makes room for the boards of a tree with so many levels below its root, or as many of them as fit. */
    SeenBoards(int size, int levels) {
        this.size = size;
        int places = Math.min(4 << (2 * levels), Math.min(MAX_PLACES, MAX_BYTES / (size * size)));
        table = new byte[places][];
        movesLeft = new byte[places];
        exponents = new byte[size * size];
    }

    void clear() {
        Arrays.fill(movesLeft, (byte) 0);
    }

    /** Reads lane 0 of a slot, and returns the sum of its tiles of {@code least} or more. */
    long read(Workspace boards, int slot, long least) {
        byte[] cells = exponents;
        long mass = 0;
        int sum = 0;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                long tile = boards.tile(slot, 0, row, column);
                int exponent = Long.numberOfTrailingZeros(tile);
                cells[row * size + column] = (byte) exponent;
                sum = 31 * sum + exponent;
                mass += tile & -least; // a power of two keeps its bit if it is large enough
            }
        }
        hash = sum * 0x9E3779B9; // the golden ratio spreads every bit into the high ones
        return mass;
    }

    /** Adds the board last read, unless it is known with at least as many moves left. Tells whether it was added. */
    boolean add(int left) {
        int place = (int) ((Integer.toUnsignedLong(hash) * table.length) >>> Integer.SIZE);
        byte[] old = table[place];
        if (movesLeft[place] >= left && Arrays.equals(old, exponents)) {
            return false;
        }
        table[place] = exponents;
        movesLeft[place] = (byte) left;
        exponents = old != null ? old : new byte[size * size]; // a short search pays only for the places that it uses
        return true;
    }
}
