package merge2048.kernel;

import java.util.List;
import merge2048.board.Board;
import merge2048.board.Direction;

/** Gives a {@link GridKernel} a fresh copy of the board for each move. */
final class GridWorkspace extends CheckedWorkspace {
    /** The largest tile in an {@code int}. */
    static final long MAX_TILE = 1L << 30;

    private final GridKernel kernel;
    private final int[][][] grids;

    GridWorkspace(GridKernel kernel, int size, int slots) {
        super(kernel, size, slots, MAX_TILE);
        this.kernel = kernel;
        grids = new int[slots][size][size];
    }

    @Override
    public void load(int slot, List<Board> boards) {
        checkLoad(boards);
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                grids[slot][row][column] = (int) boards.get(0).tile(row, column);
            }
        }
    }

    @Override
    public void move(int from, int to, Direction direction) {
        checkMove(from, direction);
        copyGrid(grids[from], grids[to]);
        kernel.move(grids[to], direction);
    }

    @Override
    public void copy(int size, Workspace source, int from, int to) {
        if (source instanceof GridWorkspace other && other.kernel == kernel) {
            checkCopy(size, source);
            copyGrid(other.grids[from], grids[to]);
        } else {
            super.copy(size, source, from, to);
        }
    }

    private void copyGrid(int[][] from, int[][] to) {
        for (int row = 0; row < size; row++) {
            System.arraycopy(from[row], 0, to[row], 0, size);
        }
    }

    @Override
    public long tile(int slot, int lane, int row, int column) {
        checkCell(lane, row, column);
        return grids[slot][row][column];
    }

    @Override
    public long largest(int slot) {
        int largest = 0;
        for (int[] row : grids[slot]) {
            for (int tile : row) {
                largest = Math.max(largest, tile);
            }
        }
        return largest;
    }

    @Override
    void write(int slot, int row, int column, long tile) {
        grids[slot][row][column] = (int) tile;
    }
}
