import java.util.Scanner;

/** A whole solution to Baekjoon 12100: reads a board, and prints the largest tile that five moves can make. */
class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt();
        int[][] board = new int[size][size];
        for (int[] row : board) {
            for (int column = 0; column < size; column++) {
                row[column] = in.nextInt();
            }
        }
        System.out.println(best(board, 5));
    }

    static int best(int[][] board, int moves) {
        int best = 0;
        if (moves == 0) {
            for (int[] row : board) {
                for (int tile : row) {
                    best = Math.max(best, tile);
                }
            }
            return best;
        }
        for (int side = 0; side < 4; side++) {
            board = turned(board);
            best = Math.max(best, best(movedLeft(board), moves - 1));
        }
        return best;
    }

    static int[][] turned(int[][] board) {
        int size = board.length;
        int[][] turned = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                turned[column][size - 1 - row] = board[row][column];
            }
        }
        return turned;
    }

    static int[][] movedLeft(int[][] board) {
        int[][] moved = new int[board.length][board.length];
        for (int row = 0; row < board.length; row++) {
            int next = 0;
            int unmerged = 0;
            for (int tile : board[row]) {
                if (tile != 0 && tile == unmerged) {
                    moved[row][next - 1] *= 2;
                    unmerged = 0;
                } else if (tile != 0) {
                    moved[row][next++] = tile;
                    unmerged = tile;
                }
            }
        }
        return moved;
    }
}
