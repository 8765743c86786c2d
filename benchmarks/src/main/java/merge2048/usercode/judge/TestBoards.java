package merge2048.usercode.judge;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.ToLongBiFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import merge2048.board.Board;

/**
 * The boards to try on a program, all within the task's limits. A program prints one number, so most boards hide its
 * faults, and a script gets through only about 50. So the kinds of board take turns: sparse ones show the faults of a
 * search, crowded ones those of a move, and a few extreme ones those at the limits.
 */
final class TestBoards {
    static final int SMALL_SIZE = 5;

    private static final int LARGEST_SIZE = 20;
    private static final long LARGEST_TILE = 1024;
    private static final int CANDIDATES = 32;
    private static final int SWAPS = 100;

    /** What the cells of a crowded board are drawn from. */
    private static final int[] LOOSE = {0, 0, 0, 0, 2, 2, 4};

    private static final int[] VARIED = {0, 0, 0, 2, 2, 4, 8, 16};
    private static final int[] TIGHT = {0, 2, 2, 2, 4, 4, 8};
    private static final int[] FULL = {2, 2, 4, 8, 16};

    private final int depth;
    private final Random random;
    private final HardBoards hard;
    private final Queue<Board> extremes = new ArrayDeque<>(List.of(
            Board.parse("1  2"),
            Board.parse("2  0 0  0 1024"),
            Board.parse("2  2 4  4 8"), // no move is possible
            board(LARGEST_SIZE, (row, column) -> LARGEST_TILE),
            // The only pair is in the last corner, where an array that is too short ends.
            board(LARGEST_SIZE, (row, column) -> row == 19 && column >= 18 ? 64 : 2 << ((row + 2 * column) % 5))));

    private final Queue<Supplier<Board>> restOfCycle = new ArrayDeque<>();
    private int cycles;
    private int boards;

    TestBoards(int depth, long seed) {
        this.depth = depth;
        random = new Random(seed);
        hard = new HardBoards(random, depth);
    }

    /** The kinds of board take turns. While extreme boards are left, one of them takes every third turn. */
    Board next() {
        if (restOfCycle.isEmpty()) {
            restOfCycle.addAll(cycle(cycles++ % 2 == 0));
        }
        Supplier<Board> kind = restOfCycle.remove();
        boolean thirdTurn = boards++ % 3 == 0;
        return thirdTurn && !extremes.isEmpty() ? extremes.remove() : kind.get();
    }

    /** Few boards are large, since a script takes a second for one. Even and odd cycles draw from other tiles. */
    private List<Supplier<Board>> cycle(boolean even) {
        return List.of(
                () -> sparse(4),
                () -> sparse(4),
                () -> hard.nearMiss(crowded(4, 5, FULL), SWAPS / 2),
                () -> sparse(4),
                () -> hard.narrow(crowded(5, 7, even ? LOOSE : TIGHT), 0),
                () -> hard.nearMiss(crowded(9, 11, even ? TIGHT : LOOSE), 0),
                () -> sparse(5 + random.nextInt(2)),
                () -> hard.narrow(crowded(9, 12, even ? TIGHT : LOOSE), 0),
                () -> hard.nearMiss(crowded(6, 8, even ? LOOSE : VARIED), SWAPS / 2),
                () -> sparse(3),
                () -> sparse(4),
                () -> even ? hard.nearMiss(crowded(20, 20, VARIED), 0) : hard.narrow(crowded(13, 20, LOOSE), 0));
    }

    /** A random board that is quick to make and to solve, and on which many tiles merge. */
    Board small() {
        int[] cells = List.of(LOOSE, VARIED, TIGHT, FULL).get(random.nextInt(4));
        Board board = board(random.nextInt(3, SMALL_SIZE + 1), (row, column) -> cells[random.nextInt(cells.length)]);
        return board.largest() > 0 ? board : small();
    }

    private Board sparse(int size) {
        return hard.narrow(Stream.generate(() -> pieces(size)).limit(CANDIDATES).toList(), SWAPS);
    }

    /** The scattered pieces of one tile, and on every other board some small tiles that get in their way. */
    private Board pieces(int size) {
        int count = Math.min(size * size, depth + 1 + random.nextInt(depth + 1));
        List<Long> cells = new ArrayList<>(List.of(LARGEST_TILE, LARGEST_TILE));
        while (cells.size() < count) {
            Collections.sort(cells);
            int piece = random.nextBoolean() ? 0 : random.nextInt(cells.size()); // the smallest makes a long chain
            if (cells.get(piece) > 2) {
                cells.set(piece, cells.get(piece) / 2);
                cells.add(cells.get(piece));
            }
        }
        long divisor = random.nextBoolean() ? 1 : Collections.min(cells) / 2;
        cells.replaceAll(tile -> tile / divisor);
        double clutter = random.nextBoolean() ? 0 : random.nextDouble();
        while (cells.size() < size * size) {
            cells.add(random.nextDouble() < clutter ? 2L << random.nextInt(5) : 0);
        }
        Collections.shuffle(cells, random);
        return board(size, (row, column) -> cells.get(row * size + column));
    }

    /** Random boards of one size. A deep search is slow on them, so it gets fewer to pick from. */
    private List<Board> crowded(int fromSize, int toSize, int[] cells) {
        int size = random.nextInt(fromSize, toSize + 1);
        long factor = random.nextBoolean() ? 1 : LARGEST_TILE / cells[cells.length - 1];
        int count = Math.max(1, CANDIDATES >> Math.max(0, depth - 5)); // halved for each move past five
        return Stream.generate(() -> board(size, (row, column) -> factor * cells[random.nextInt(cells.length)]))
                .filter(board -> board.largest() > 0)
                .limit(count)
                .toList();
    }

    /** Row by row, with 0 for an empty cell. */
    static LongStream cells(Board board) {
        int size = board.size();
        return IntStream.range(0, size * size).mapToLong(cell -> board.tile(cell / size, cell % size));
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
