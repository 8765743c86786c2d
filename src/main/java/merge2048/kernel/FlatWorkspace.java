package merge2048.kernel;

import java.util.Arrays;
import java.util.List;
import merge2048.board.Board;
import merge2048.board.Direction;

/** The layout that the scalar kernels share: a board is an {@code int[]} of exponents, row after row. */
abstract class FlatWorkspace extends CheckedWorkspace {
    final int[][] boards;
    private final int[] spare;

    FlatWorkspace(MergeKernel kernel, int size, int slots) {
        super(kernel, size, slots);
        boards = new int[slots][size * size];
        spare = new int[size * size];
    }

    /** Checks a move, and gives the board that it reads: a copy, if the move is to write over that board. */
    final int[] source(int from, int to, Direction direction) {
        checkMove(from, direction);
        if (from != to) {
            return boards[from];
        }
        System.arraycopy(boards[from], 0, spare, 0, spare.length);
        return spare;
    }

    @Override
    public final void load(int slot, List<Board> batch) {
        checkLoad(batch);
        Board board = batch.get(0);
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                boards[slot][row * size + column] = board.exponent(row, column);
            }
        }
    }

    @Override
    public final long tile(int slot, int lane, int row, int column) {
        checkCell(lane, row, column);
        return BuiltInKernel.face(boards[slot][row * size + column]);
    }

    @Override
    public final long largest(int slot) {
        int largest = 0;
        for (int exponent : boards[slot]) {
            largest = Math.max(largest, exponent);
        }
        return BuiltInKernel.face(largest);
    }

    @Override
    public final boolean tryMove(int size, int from, int to, Direction direction) {
        checkSize(size);
        move(from, to, direction);
        return !Arrays.equals(from == to ? spare : boards[from], boards[to]);
    }

    @Override
    final void write(int slot, int row, int column, long tile) {
        boards[slot][row * size + column] = Long.numberOfTrailingZeros(tile);
    }

    @Override
    public final void copy(int size, Workspace source, int from, int to) {
        if (source instanceof FlatWorkspace flat) {
            checkCopy(size, source);
            System.arraycopy(flat.boards[from], 0, boards[to], 0, size * size);
        } else {
            super.copy(size, source, from, to);
        }
    }
}
