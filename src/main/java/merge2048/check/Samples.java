package merge2048.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import merge2048.board.Board;
import merge2048.kernel.MergeKernel;

/** The boards of the wide check. */
final class Samples {
    /** Every size up to this one is checked, and beyond it only some. */
    static final int LARGEST_USUAL_SIZE = 20;

    private static final int LONGEST_EXHAUSTIVE_LINE = 7;
    private static final List<Integer> LARGE_SIZES = List.of(21, 24, 31, 32, 33, 47, 63, 64);

    private Samples() {}

    /** Small sizes first, so that a fault is met in its simplest form. */
    static int[] sizes(MergeKernel kernel) {
        KernelLimits limits = KernelLimits.of(kernel);
        int least = limits.minSize();
        int most = limits.maxSize();
        return IntStream.rangeClosed(least, most)
                .filter(size ->
                        size <= LARGEST_USUAL_SIZE || size == least || size == most || LARGE_SIZES.contains(size))
                .toArray();
    }

    static int topExponent(MergeKernel kernel) {
        return Long.numberOfTrailingZeros(KernelLimits.of(kernel).maxTile());
    }

    /** Those of the boards on which the kernel takes a move. */
    static List<Board> taken(MergeKernel kernel, List<Board> boards) {
        return boards.stream()
                .filter(board -> kernel.refusal(board, 1).isEmpty())
                .toList();
    }

    /** Boards that are there for their lines: each holds as many cases as it has rows. */
    static List<Board> lines(int size, boolean smallestSize) {
        List<Board> boards = new ArrayList<>();
        if (size <= LONGEST_EXHAUSTIVE_LINE || smallestSize) {
            everyShortLine(size, boards);
        }
        long[] oneTile = new long[size];
        oneTile[0] = 2;
        rotations(oneTile, size <= LARGEST_USUAL_SIZE ? size : 2, boards);
        long[] oneMerge = new long[size]; // 2 2 4 8 4 8 ...
        for (int i = 0; i < size; i++) {
            oneMerge[i] = i < 2 ? 2 : 4L << (i % 2);
        }
        rotations(oneMerge, size, boards);
        return boards;
    }

    /** Every line over {0, 2, 4, 8}, once as a row and once as a column. Line n spells n in base 4. */
    private static void everyShortLine(int size, List<Board> boards) {
        int length = Math.min(size, LONGEST_EXHAUSTIVE_LINE);
        for (int n = 0; n < 1 << (2 * length); n += size) {
            int first = n;
            Grids.Tiles rows =
                    (row, column) -> column < length ? Board.faceValue(((first + row) >> (2 * column)) & 3) : 0;
            boards.add(Grids.board(size, rows));
            boards.add(Grids.board(size, (i, j) -> rows.at(j, i)));
        }
    }

    /**
     * Boards whose rows, and so whose columns, are the rotations of one line. As many boards as the line has cells put
     * every rotation in every row and every column:
     *
     * <pre>
     * 2 2 4    2 4 2    4 2 2
     * 2 4 2    4 2 2    2 2 4
     * 4 2 2    2 2 4    2 4 2
     * </pre>
     */
    private static void rotations(long[] line, int count, List<Board> boards) {
        int size = line.length;
        long[][] rotations = Grids.of(size, (shift, i) -> line[(shift + i) % size]);
        for (int first = 0; first < count; first++) {
            long[][] rows = new long[size][];
            for (int row = 0; row < size; row++) {
                rows[row] = rotations[(first + row) % size];
            }
            boards.add(Board.of(rows));
        }
    }

    /** Boards of small tiles, from empty to full. */
    static List<Board> smallTiles(int size) {
        List<Board> boards = new ArrayList<>();
        Random random = new Random(12100 + size);
        for (int percent : new int[] {60, 0, 5, 30, 90, 100}) {
            boards.add(random(size, percent, 1, 1 + random.nextInt(3), random));
        }
        boards.add(random(size, 90, 1, 10, random));
        boards.add(Grids.board(size, (row, column) -> 2L << ((row + 2 * column) % 3))); // full, without a merge
        boards.add(Grids.board(size, (row, column) -> 2));
        // A lone tile: in every cell of a small board, and in a few of the others.
        int cells = size * size;
        for (int i = cells - 1; i >= 0; i -= size <= LONGEST_EXHAUSTIVE_LINE ? 1 : cells / 2 + random.nextInt(size)) {
            int cell = i;
            boards.add(Grids.board(size, (row, column) -> row * size + column == cell ? 2 : 0));
        }
        return boards;
    }

    /** Boards of large tiles, which two moves may bring up to 2^top. */
    static List<Board> largeTiles(int size, int top) {
        List<Board> boards = new ArrayList<>();
        Random random = new Random(12200 + size);
        boards.add(random(size, 80, 1, Math.max(top - 2, 1), random));
        for (int low = top - 3; low >= 1; low -= size <= 6 ? 1 : 6 + random.nextInt(size)) {
            boards.add(random(size, 80, low, low + 1, random));
        }
        return boards;
    }

    /** A 2×2 block of each tile below 2^top, so that each merges in each direction; and 2^top, which only slides. */
    static List<Board> everyTile(int size, int top) {
        List<Board> boards = new ArrayList<>();
        int side = Math.max(size / 2, 1);
        for (int n = 0; n < top - 1; n += side * side) {
            int first = n;
            boards.add(Grids.board(size, (row, column) -> 2L << ((first + row / 2 * side + column / 2) % (top - 1))));
        }
        boards.add(
                Grids.board(size, (row, column) -> row == size / 3 && column == size / 2 ? Board.faceValue(top) : 0));
        return boards;
    }

    private static Board random(int size, int percentFull, int low, int high, Random random) {
        return Grids.board(
                size,
                (row, column) -> random.nextInt(100) < percentFull ? 1L << (low + random.nextInt(high - low + 1)) : 0);
    }
}
