package merge2048.usercode.program;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.function.ToLongBiFunction;
import java.util.stream.IntStream;
import merge2048.board.Board;
import merge2048.search.Search;

/**
 * The boards to try on a program: always the same, and all within the judge's limits. A program prints one number, so
 * most boards hide its faults, and no one kind of board shows them all. The kinds therefore take turns.
 */
final class TestBoards {
    static final long LARGEST_TILE = 1024;
    static final int LARGEST_SIZE = 20;

    /** The largest size that a person can follow by hand. */
    static final int SMALL = 4;

    private final int depth;
    private final Random random = new Random(2048);
    private final HardBoards hard = new HardBoards(random);

    /** Boards that take a move more than is allowed. They show a program that gets too far. */
    private final HardBoards tooHard = new HardBoards(random);

    private int smallTurn;
    private int largeTurn;

    private final Queue<Board> smallExtremes = new ArrayDeque<>(List.of(
            Board.parse("1  2"),
            Board.parse("2  0 0  0 1024"),
            Board.parse("2  2 4  4 8"), // no move is possible
            board(SMALL, (row, column) -> LARGEST_TILE)));

    private final Queue<Board> largeExtremes = new ArrayDeque<>(List.of(
            board(LARGEST_SIZE, (row, column) -> row + column == 2 * (LARGEST_SIZE - 1) ? 2 : 0),
            board(LARGEST_SIZE, (row, column) -> LARGEST_TILE)));

    TestBoards(int depth) {
        this.depth = depth;
    }

    /** Three boards in four are small: they are quick to solve, and make the clearest counterexamples. */
    Board next() {
        return smallTurn < 3 * largeTurn + 8 ? nextSmall() : nextLarge();
    }

    Board nextSmall() {
        int turn = smallTurn++;
        if (!smallExtremes.isEmpty()) {
            return smallExtremes.remove();
        }
        return switch (turn % 8) {
            case 1, 5 -> tooHard.next(SMALL, Math.min(depth + 1, Search.MAX_DEPTH));
            case 3 -> hard.next(3, depth);
            case 7 -> mixed(2 + random.nextInt(3));
            default -> hard.next(SMALL, depth);
        };
    }

    private Board nextLarge() {
        int turn = largeTurn++;
        if (!largeExtremes.isEmpty()) {
            return largeExtremes.remove();
        }
        int size = turn % 3 == 1 ? random.nextInt(SMALL + 1, LARGEST_SIZE) : LARGEST_SIZE;
        return switch (turn % 4) {
            case 0 -> hard.next(SMALL + 1 + random.nextInt(2), depth);
            case 1 -> mixed(size);
            case 2 -> spread(hard.next(SMALL, depth), size);
            default -> onePair(size);
        };
    }

    /** Random tiles from a narrow range, so that many merge, on a board that is half full to full. */
    private Board mixed(int size) {
        int values = 2 + random.nextInt(4);
        long least = 2L << random.nextInt(11 - values);
        double fill = 0.5 + 0.25 * random.nextInt(3);
        Board board = board(size, (row, column) -> random.nextDouble() < fill ? least << random.nextInt(values) : 0);
        return board.largest() == 0 ? mixed(size) : board;
    }

    /** A full board whose only possible merge is in its last corner, where an array that is too short ends. */
    private Board onePair(int size) {
        boolean inRow = random.nextBoolean();
        return board(size, (row, column) -> {
            boolean pair = row + column >= 2 * size - 3 && (inRow ? row : column) == size - 1;
            return pair ? LARGEST_TILE : 2 << ((row + 2 * column) % 5);
        });
    }

    /** Puts empty rows and columns between those of a board. It stays as hard, and its tiles travel all the way. */
    private Board spread(Board small, int size) {
        List<Integer> rows = spreadLines(small.size(), size);
        List<Integer> columns = spreadLines(small.size(), size);
        return board(
                size,
                (row, column) -> rows.contains(row) && columns.contains(column)
                        ? small.tile(rows.indexOf(row), columns.indexOf(column))
                        : 0);
    }

    /** The first line, the last, and random ones between them, in order. */
    private List<Integer> spreadLines(int count, int size) {
        IntStream between = random.ints(1, size - 1).distinct().limit(count - 2);
        return IntStream.concat(between, IntStream.of(0, size - 1))
                .sorted()
                .boxed()
                .toList();
    }

    static Board board(int size, ToLongBiFunction<Integer, Integer> tile) {
        long[][] tiles = new long[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                tiles[row][column] = tile.applyAsLong(row, column);
            }
        }
        return Board.of(tiles);
    }
}
