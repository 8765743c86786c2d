package merge2048.kernel;

import static merge2048.kernel.KernelAgreementTest.read;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.check.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only {@code bytes} can get wrong: patterns of holes, skipped ends, and games on several strips. */
class BytesAgreementTest {
    private static final MergeKernel BYTES = Kernels.named("bytes");
    private static final int SLOTS = 3;

    private final Random random = new Random(2048);

    /** Each of the 4,096 patterns is one row, and no two of its tiles merge. */
    @Test
    void closesEveryPatternOfHolesInTwelveCells() {
        int size = 12;
        Workspace boards = BYTES.open(size, 2);
        for (int first = 0; first < 1 << size; first += size) {
            long[][] tiles = new long[size][size];
            for (int row = 0; row < size; row++) {
                int pattern = first + row;
                Arrays.setAll(tiles[row], column -> 2L * (pattern & (1 << column)));
            }
            Board board = Board.of(tiles);
            boards.load(0, List.of(board));
            boards.move(0, 1, Direction.LEFT);
            assertThat(read(boards, size, 1, 0)).isEqualTo(Rules.move(board, Direction.LEFT));
        }
    }

    /** Slots pass between full and sparse, and {@code flag} takes the same steps. The sizes straddle blocks and strips. */
    @ParameterizedTest
    @ValueSource(ints = {1, 4, 5, 16, 17, 20, 32, 33, 47, 64})
    void agreesOverRandomStepsInReusedSlots(int size) {
        Workspace boards = BYTES.open(size, SLOTS);
        Workspace expected = Kernels.named("flag").open(size, SLOTS);
        for (int step = 0; step < 200; step++) {
            int from = random.nextInt(SLOTS);
            int to = step < SLOTS ? step : random.nextInt(SLOTS);
            if (step < SLOTS || random.nextInt(12) == 0) {
                List<Board> batch = List.of(randomBoard(size));
                boards.load(to, batch);
                expected.load(to, batch);
            } else {
                takeRandomStep(boards, expected, size, from, to);
            }
            for (int slot = 0; slot < Math.min(step + 1, SLOTS); slot++) {
                assertThat(read(boards, size, slot, 0)).isEqualTo(read(expected, size, slot, 0));
                assertThat(boards.largest(slot)).isEqualTo(expected.largest(slot));
                assertThat(boards.emptyCells(size, slot)).isEqualTo(expected.emptyCells(size, slot));
                assertThat(boards.points(size, slot)).isEqualTo(expected.points(size, slot));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 20, 33, 64})
    void saysExactlyWhetherLargeTilesReachATotal(int size) {
        Workspace boards = BYTES.open(size, 2);
        for (int trial = 0; trial < 30; trial++) {
            Board board = randomBoard(size);
            boards.load(0, List.of(board));
            boards.move(0, 1, Direction.LEFT);
            Board moved = Rules.move(board, Direction.LEFT);
            long least = Math.max(moved.largest() >> random.nextInt(5), 2);
            long sum = IntStream.range(0, size * size)
                    .mapToLong(cell -> moved.tile(cell / size, cell % size))
                    .filter(tile -> tile >= least)
                    .sum();
            long reached = Math.max(Long.highestOneBit(sum), 1);
            assertThat(sum == 0 || boards.mayTotal(1, least, reached)).isTrue();
            assertThat(boards.mayTotal(1, least, 2 * reached)).isFalse();
            assertThat(boards.emptyCells(size, 1)).isEqualTo(new Game(Kernels.named("flag"), moved).emptyCells());
        }
    }

    private void takeRandomStep(Workspace boards, Workspace expected, int size, int from, int to) {
        int empty = expected.emptyCells(size, to);
        int choice = random.nextInt(6);
        if (choice == 0) {
            boards.copy(size, boards, from, to);
            expected.copy(size, expected, from, to);
        } else if (choice == 1 && empty > 0) {
            int index = random.nextInt(empty);
            boards.placeInEmpty(size, to, index, 4);
            expected.placeInEmpty(size, to, index, 4);
        } else {
            Direction direction = Direction.values()[random.nextInt(4)];
            assertThat(boards.tryMove(size, from, to, direction))
                    .isEqualTo(expected.tryMove(size, from, to, direction));
        }
    }

    private Board randomBoard(int size) {
        int least = new int[] {1, 14, 28}[random.nextInt(3)];
        int percent = new int[] {0, 1, 10, 50, 90, 100}[random.nextInt(6)];
        long[][] tiles = new long[size][size];
        for (long[] row : tiles) {
            Arrays.setAll(row, column -> random.nextInt(100) < percent ? 1L << (least + random.nextInt(3)) : 0);
        }
        return Board.of(tiles);
    }
}
