package merge2048.kernel;

import java.util.Arrays;
import java.util.List;
import merge2048.board.Board;
import merge2048.board.Direction;
import org.jspecify.annotations.Nullable;

/** The layout that the scalar kernels share: a board is an {@code int[]} of exponents, row after row. */
abstract class FlatWorkspace extends CheckedWorkspace {
    final int[][] boards;
    private final MergeKernel kernel;
    private @Nullable Workspace detour;

    FlatWorkspace(MergeKernel kernel, int size, int slots) {
        super(kernel, size, slots);
        boards = new int[slots][size * size];
        this.kernel = kernel;
    }

    /** Takes a detour through a second workspace, which leaves the usual move's loop as C2 compiles it best. */
    final void moveInPlace(int slot, Direction direction) {
        if (detour == null) {
            detour = kernel.open(size, 2);
        }
        detour.copy(size, this, slot, 0);
        detour.move(0, 1, direction);
        copy(size, detour, 1, slot);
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
        return Board.faceValue(boards[slot][row * size + column]);
    }

    @Override
    public final long largest(int slot) {
        int largest = 0;
        for (int exponent : boards[slot]) {
            largest = Math.max(largest, exponent);
        }
        return Board.faceValue(largest);
    }

    @Override
    public final boolean tryMove(int size, int from, int to, Direction direction) {
        if (from == to) {
            return super.tryMove(size, from, to, direction);
        }
        checkSize(size);
        move(from, to, direction);
        return !Arrays.equals(boards[from], boards[to]);
    }

    @Override
    final void write(int slot, int row, int column, long tile) {
        boards[slot][row * size + column] = Long.numberOfTrailingZeros(tile);
    }

    @Override
    public final void placeInEmpty(int size, int slot, int index, long tile) {
        checkNewTile(size, tile);
        int[] board = boards[slot];
        int seen = 0;
        for (int cell = 0; cell < board.length; cell++) {
            seen += isEmpty(board[cell]);
            if (seen > index && index >= 0) {
                board[cell] = Long.numberOfTrailingZeros(tile);
                return;
            }
        }
        throw Limits.outside("empty cell", index, seen);
    }

    @Override
    public final int emptyCells(int size, int slot) {
        checkSize(size);
        int empty = 0;
        for (int exponent : boards[slot]) {
            empty += isEmpty(exponent);
        }
        return empty;
    }

    /** 1 or 0, by arithmetic: a branch would be mispredicted, and would keep C2 from vectorising the loop. */
    private static int isEmpty(int exponent) {
        return (exponent - 1) >>> 31;
    }

    @Override
    public final long points(int size, int slot) {
        checkSize(size);
        long points = 0;
        for (int exponent : boards[slot]) {
            points += Tiles.pointsOfExponent(exponent);
        }
        return points;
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
