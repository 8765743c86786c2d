package merge2048.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.board.Workload;
import merge2048.check.KernelCheck;
import merge2048.check.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The one contract test. The build runs it again for vector alone, at 128 bits. */
public class KernelAgreementTest {
    public static List<MergeKernel> kernels() {
        String only = System.getProperty("kernel");
        return only == null ? Kernels.all() : List.of(Kernels.named(only));
    }

    public static Board read(Workspace boards, int size, int slot, int lane) {
        long[][] tiles = new long[size][size];
        for (int cell = 0; cell < size * size; cell++) {
            tiles[cell / size][cell % size] = boards.tile(slot, lane, cell / size, cell % size);
        }
        return Board.of(tiles);
    }

    @Test
    void vectorRunsAtTheWidthAskedFor() {
        assertThat(Kernels.named("vector").unavailable()).isEmpty();
        Integer bits = Integer.getInteger("vectorBits");
        if (bits != null) {
            assertThat(VectorWorkspace.LINES * Long.SIZE).isEqualTo(bits);
        }
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void passesTheWideCheck(MergeKernel kernel) {
        assertThat(KernelCheck.check(kernel)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void agreesAtEverySize(MergeKernel kernel) {
        for (int size = 1; size <= kernel.maxSize(); size++) {
            Workload workload = Workload.values()[size % 3];
            assertThat(KernelCheck.check(
                            kernel, workload.boards(size, size).limit(1).toList()))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void agreesInFullPartlyFullAndSingleBatches(MergeKernel kernel) {
        int size = Math.min(kernel.maxSize(), 9);
        Workspace boards = kernel.open(size, 2);
        for (int count : new int[] {kernel.width(), (kernel.width() + 2) / 3, 1}) {
            List<Board> batch =
                    Workload.UNIFORM.boards(size, count).limit(count).toList();
            boards.load(0, batch);
            for (Direction direction : Direction.values()) {
                boards.move(0, 1, direction);
                for (int lane = 0; lane < kernel.width(); lane++) {
                    assertThat(read(boards, size, 1, lane)).isEqualTo(Rules.move(batch.get(lane % count), direction));
                }
            }
        }
    }

    /** Tiles grow past 32768 on the way, and the slots are then used again for small ones. */
    @ParameterizedTest
    @MethodSource("kernels")
    void agreesOverLongGamesInReusedSlots(MergeKernel kernel) {
        int size = Math.min(kernel.maxSize(), 6);
        Workspace boards = kernel.open(size, 2);
        Random random = new Random(7);
        for (long tile : new long[] {Math.min(kernel.maxTile() / 16, 8192), 2}) {
            long[][] tiles = new long[size][size];
            Stream.of(tiles).forEach(row -> Arrays.setAll(row, column -> tile >> (tile > 2 ? random.nextInt(2) : 0)));
            Board board = Board.of(tiles);
            boards.load(0, List.of(board));
            for (int move = 0; move < 30; move++) {
                Direction direction = Direction.values()[random.nextInt(4)];
                boards.move(move % 2, 1 - move % 2, direction);
                board = Rules.move(board, direction);
                assertThat(read(boards, size, 1 - move % 2, kernel.width() - 1)).isEqualTo(board);
                assertThat(boards.largest(1 - move % 2)).isEqualTo(board.largest());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void reachesItsTileLimitAndRefusesToPassIt(MergeKernel kernel) {
        long limit = kernel.maxTile();
        Workspace boards = kernel.open(2, 2);
        boards.load(0, List.of(Board.of(new long[][] {{limit / 2, limit / 2}, {0, 0}})));
        boards.move(0, 1, Direction.LEFT);
        assertThat(boards.largest(1)).isEqualTo(limit);
        assertThat(kernel.refusal(Board.of(new long[][] {{limit, limit}, {0, 0}}), 1))
                .contains("holds tiles up to " + limit + ", and this board may reach " + 2 * limit);
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void statesTheSizeOfASlot(MergeKernel kernel) {
        var memory = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        int size = Math.min(kernel.maxSize(), 19);
        kernel.open(size, 1);
        long before = memory.getCurrentThreadAllocatedBytes();
        kernel.open(size, 1000);
        double perSlot = (memory.getCurrentThreadAllocatedBytes() - before) / 1000.0;
        assertThat(perSlot / kernel.slotBytes(size)).isBetween(0.8, 1.2);
    }
}
