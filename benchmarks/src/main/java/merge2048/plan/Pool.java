package merge2048.plan;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import merge2048.board.Board;
import merge2048.board.Workload;

/**
 * The boards that a benchmark cycles through: the same for every kernel, and too many for a branch predictor to learn. They
 * are kept as exponents, board after board, so that a fork can be sent them.
 */
public record Pool(int size, byte[] exponents) implements Serializable {
    static final int MOST_BOARDS = 1 << 14;
    private static final int FEWEST_BOARDS = 32;

    /** A deeper search makes more boards from each, so it needs fewer. */
    public static Pool of(Workload workload, int size, long seed, int depth) {
        int count = Math.max(FEWEST_BOARDS, Math.min(MOST_BOARDS, ((1 << 18) / (size * size)) >> depth));
        return of(workload.boards(size, seed).limit(count).toList());
    }

    /** Boards of one size. */
    public static Pool of(List<Board> boards) {
        int size = boards.get(0).size();
        byte[] exponents = new byte[boards.size() * size * size];
        for (int cell = 0; cell < exponents.length; cell++) {
            exponents[cell] = (byte) boards.get(cell / (size * size)).exponent(cell / size % size, cell % size);
        }
        return new Pool(size, exponents);
    }

    public int count() {
        return exponents.length / (size * size);
    }

    public List<Board> boards() {
        List<Board> boards = new ArrayList<>();
        long[][] tiles = new long[size][size];
        for (int cell = 0; cell < exponents.length; ) {
            for (long[] row : tiles) {
                for (int column = 0; column < size; column++) {
                    row[column] = Board.faceValue(exponents[cell++]);
                }
            }
            boards.add(Board.of(tiles));
        }
        return boards;
    }
}
