package merge2048.kernel;

import merge2048.board.Direction;

/**
 * The rotate solution as it is usually written: it turns the board until the move is "left", slides, and turns it back.
 *
 * <pre>
 * down:  2 0  ->  turn  2 2  ->  slide  4 0  ->  turn three times  0 0
 *        2 4            4 0             4 0                        4 4
 * </pre>
 *
 * Three moves of four cost four quarter turns, each into a new board, and every row is slid into a new array.
 */
final class RotateTextbookKernel implements merge2048.kernel.GridKernel { // in full, for a copy in any package
    @Override
    public void move(int[][] tiles, Direction direction) {
        int turns = switch (direction) {
            case LEFT -> 0;
            case DOWN -> 1;
            case RIGHT -> 2;
            case UP -> 3;
        };
        int[][] board = tiles;
        for (int i = 0; i < turns; i++) {
            board = turnClockwise(board);
        }
        for (int row = 0; row < board.length; row++) {
            board[row] = slideLeft(board[row]);
        }
        for (int i = 0; i < (4 - turns) % 4; i++) {
            board = turnClockwise(board);
        }
        System.arraycopy(board, 0, tiles, 0, tiles.length);
    }

    private static int[][] turnClockwise(int[][] board) {
        int size = board.length;
        int[][] turned = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                turned[column][size - 1 - row] = board[row][column];
            }
        }
        return turned;
    }

    private static int[] slideLeft(int[] row) {
        int[] slid = new int[row.length];
        int count = 0;
        int mergeable = 0; // the last tile, unless it is the result of a merge
        for (int tile : row) {
            if (tile != 0 && tile == mergeable) {
                slid[count - 1] = 2 * tile;
                mergeable = 0;
            } else if (tile != 0) {
                slid[count++] = tile;
                mergeable = tile;
            }
        }
        return slid;
    }
}
