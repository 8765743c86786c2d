package merge2048.check;

import java.util.Arrays;
import java.util.stream.IntStream;
import merge2048.board.Board;
import merge2048.kernel.Workspace;

/** A board as the rules have it. A check makes millions of cells, so unlike a {@link Board} it validates none. */
final class Position {
    final int size;

    /** Exponents, row after row. They are never written again. */
    final byte[] cells;

    Position(int size, byte[] cells) {
        this.size = size;
        this.cells = cells;
    }

    static Position of(Board board) {
        int size = board.size();
        byte[] cells = new byte[size * size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                cells[row * size + column] = (byte) board.exponent(row, column);
            }
        }
        return new Position(size, cells);
    }

    Board board() {
        return Board.of(grid());
    }

    long[][] grid() {
        return Grids.of(size, (row, column) -> Board.faceValue(cells[row * size + column]));
    }

    Position with(int cell, int exponent) {
        byte[] changed = cells.clone();
        changed[cell] = (byte) exponent;
        return new Position(size, changed);
    }

    boolean sameAs(Position other) {
        return Arrays.equals(cells, other.cells);
    }

    boolean isFull() {
        return IntStream.range(0, cells.length).allMatch(cell -> cells[cell] != 0);
    }

    long largest() {
        int top = 0;
        for (byte exponent : cells) {
            top = Math.max(top, exponent);
        }
        return Board.faceValue(top);
    }

    /** The sum of the tiles of {@code least} or more. */
    long mass(long least) {
        long mass = 0;
        for (byte exponent : cells) {
            mass += Board.faceValue(exponent) >= least ? Board.faceValue(exponent) : 0;
        }
        return mass;
    }

    /** Whether a kernel reads this board back from a lane. */
    boolean isIn(Workspace boards, int slot, int lane) {
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (boards.tile(slot, lane, row, column) != Board.faceValue(cells[row * size + column])) {
                    return false;
                }
            }
        }
        return true;
    }
}
