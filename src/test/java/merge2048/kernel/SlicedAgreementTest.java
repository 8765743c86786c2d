package merge2048.kernel;

import static merge2048.kernel.KernelAgreementTest.read;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.check.Rules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What only the bit-sliced kernels can get wrong: strip lengths, lanes that lie differently, and the high planes. */
class SlicedAgreementTest {
    private static final int LANES = SlicedLayout.LANES;
    private static final int SLOTS = 3;

    private final Random random = new Random(2048);

    static Stream<MergeKernel> kernels() {
        return KernelAgreementTest.kernels().stream().filter(kernel -> kernel.width() == LANES);
    }

    /** Slots pass between full and sparse, small and tall, and every slot is read after each step. */
    @ParameterizedTest
    @MethodSource("kernels")
    void agreesOverRandomStepsInReusedSlots(MergeKernel kernel) {
        for (int size : new int[] {1, 2, 3, 5, 9, 18}) {
            Workspace boards = kernel.open(size, SLOTS);
            Board[][] expected = new Board[SLOTS][];
            for (int step = 0; step < 70; step++) {
                int to = step < SLOTS ? step : random.nextInt(SLOTS);
                if (step < SLOTS || random.nextInt(6) == 0) {
                    expected[to] = randomBatch(size);
                    boards.load(to, List.of(expected[to]));
                } else {
                    int from = random.nextInt(SLOTS);
                    expected[to] = moveAtRandom(boards, from, to, expected[from]);
                }
                for (int slot = 0; slot < Math.min(step + 1, SLOTS); slot++) {
                    for (int lane = random.nextInt(8); lane < LANES; lane += 8) {
                        assertThat(read(boards, size, slot, lane)).isEqualTo(expected[slot][lane]);
                    }
                }
                assertTotals(boards, to, expected[to]);
            }
        }
    }

    /** Four neighboring exponents, placed so that merges carry into each plane in some batch. */
    private Board[] randomBatch(int size) {
        int least = new int[] {1, 1, 5, 11, 13, 29, 30}[random.nextInt(7)];
        int percent = new int[] {0, 3, 10, 30, 90, 100}[random.nextInt(6)];
        Board[] lanes = new Board[LANES];
        for (int lane = 0; lane < LANES; lane++) {
            long[][] tiles = new long[size][size];
            for (long[] row : tiles) {
                Arrays.setAll(row, column -> random.nextInt(100) < percent ? randomTile(least) : 0);
            }
            lanes[lane] = Board.of(tiles);
        }
        return lanes;
    }

    /** Now and then a tile that differs from the others in the high planes alone. */
    private long randomTile(int least) {
        int exponent = least + random.nextInt(4);
        return 1L << (exponent > 16 && random.nextInt(4) == 0 ? exponent - 16 : exponent);
    }

    private Board[] moveAtRandom(Workspace boards, int from, int to, Board[] before) {
        Direction[] directions = new Direction[LANES];
        if (random.nextInt(3) == 0) {
            Arrays.setAll(directions, lane -> Direction.values()[random.nextInt(4)]);
            boards.moveEach(from, to, directions);
        } else {
            Arrays.fill(directions, Direction.values()[random.nextInt(4)]);
            boards.move(from, to, directions[0]);
        }
        return IntStream.range(0, LANES)
                .mapToObj(lane -> Rules.move(before[lane], directions[lane]))
                .toArray(Board[]::new);
    }

    /** The contract lets {@code mayTotal} say true at will, but these kernels prune best because they are exact. */
    private void assertTotals(Workspace boards, int slot, Board[] lanes) {
        long largest = Stream.of(lanes).mapToLong(Board::largest).max().orElseThrow();
        assertThat(boards.largest(slot)).isEqualTo(largest);
        long least = Math.max((2 * largest) >> random.nextInt(6), 2);
        long mass =
                Stream.of(lanes).mapToLong(board -> mass(board, least)).max().orElseThrow();
        long reached = Long.highestOneBit(mass);
        if (reached > 0) {
            assertThat(boards.mayTotal(slot, least, reached)).isTrue();
        }
        assertThat(boards.mayTotal(slot, least, Math.max(2 * reached, 2))).isFalse();
    }

    private static long mass(Board board, long least) {
        int size = board.size();
        return IntStream.range(0, size * size)
                .mapToLong(cell -> board.tile(cell / size, cell % size))
                .filter(tile -> tile >= least)
                .sum();
    }
}
