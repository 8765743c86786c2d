package merge2048.check;

import merge2048.board.Board;

/** Boards as plain arrays, which can also hold what a wrong kernel makes and a {@link Board} cannot. */
final class Grids {
    interface Tiles {
        long at(int row, int column);
    }

    private Grids() {}

    static long[][] of(int size, Tiles tiles) {
        long[][] grid = new long[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                grid[row][column] = tiles.at(row, column);
            }
        }
        return grid;
    }

    static long[][] of(Board board) {
        return of(board.size(), board::tile);
    }

    static Board board(int size, Tiles tiles) {
        return Board.of(of(size, tiles));
    }
}
