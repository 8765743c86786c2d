package merge2048.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import merge2048.board.Board;

/** The boards of the wide check. */
final class Samples {
    private static final int LONGEST_EXHAUSTIVE_LINE = 7;
    private static final List<Integer> LARGE_SIZES = List.of(21, 24, 31, 32, 33, 47, 63, 64);

    private Samples() {}

    /** Small boards first, so that a fault is met in its simplest form. */
    static List<Board> upTo(int maxSize, long maxTile) {
        List<Board> boards = new ArrayList<>();
        Random random = new Random(12100);
        int top = Long.numberOfTrailingZeros(Long.highestOneBit(Math.min(maxTile, Board.MAX_TILE)));
        for (int size = 1; size <= Math.min(maxSize, Board.MAX_SIZE); size++) {
            if (size <= LONGEST_EXHAUSTIVE_LINE) {
                everyLine(size, boards);
            }
            if (size <= 20 || size == maxSize || LARGE_SIZES.contains(size)) {
                seeded(size, top, random, boards);
            }
        }
        return boards;
    }

    /** Every line over {0, 2, 4, 8}, once as a row and once as a column. Line n spells n in base 4. */
    private static void everyLine(int size, List<Board> boards) {
        for (int n = 0; n < 1 << (2 * size); n += size) {
            int first = n;
            Grids.Tiles rows = (row, column) -> (1L << (((first + row) >> (2 * column)) & 3)) & ~1L;
            boards.add(Grids.board(size, rows));
            boards.add(Grids.board(size, (i, j) -> rows.at(j, i)));
        }
    }

    private static void seeded(int size, int top, Random random, List<Board> boards) {
        for (int percent : new int[] {0, 5, 30, 60, 90, 100}) {
            boards.add(random(size, percent, 1, 1 + random.nextInt(3), random));
        }
        boards.add(random(size, 100, 1, 1, random));
        boards.add(random(size, 90, 1, 10, random));
        boards.add(random(size, 80, 1, Math.max(top - 1, 1), random));
        // Pairs of every tile below the limit on the small boards, and of a few on the others.
        for (int low = top - 2; low >= 1; low -= size <= 6 ? 1 : 6 + random.nextInt(size)) {
            boards.add(random(size, 80, low, low + 1, random));
        }
        int corner = random.nextInt(size);
        boards.add(Grids.board(size, (row, column) -> row == corner && column == size / 2 ? 1L << top : 0));
    }

    private static Board random(int size, int percentFull, int low, int high, Random random) {
        return Grids.board(
                size,
                (row, column) -> random.nextInt(100) < percentFull ? 1L << (low + random.nextInt(high - low + 1)) : 0);
    }
}
