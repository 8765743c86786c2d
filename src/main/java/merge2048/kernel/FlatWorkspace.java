package merge2048.kernel;

import java.util.List;
import merge2048.board.Board;

/** The layout that the scalar kernels share: a board is an {@code int[]} of exponents, row after row. */
abstract class FlatWorkspace implements Workspace {
    final int size;
    final int[][] boards;

    FlatWorkspace(int size, int slots) {
        this.size = size;
        boards = new int[slots][size * size];
    }

    @Override
    public final void load(int slot, List<Board> batch) {
        Board board = batch.get(0);
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                boards[slot][row * size + column] = board.exponent(row, column);
            }
        }
    }

    @Override
    public final long tile(int slot, int lane, int row, int column) {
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
}
