package merge2048.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.board.Workload;
import merge2048.check.KernelCheck;
import merge2048.check.Rules;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The one contract test. The build runs it again for the SIMD kernels alone, at 128 and 256 bits. */
public class KernelAgreementTest {
    public static List<MergeKernel> kernels() {
        String only = System.getProperty("kernels");
        return only == null
                ? Kernels.all()
                : Stream.of(only.split(",")).map(Kernels::named).toList();
    }

    /** The rules as a user would hand them in. */
    static final class Grid implements GridKernel {
        @Override
        public void move(int[][] tiles, Direction direction) {
            Board before = Board.of(Stream.of(tiles)
                    .map(row -> Arrays.stream(row).asLongStream().toArray())
                    .toArray(long[][]::new));
            Board after = Rules.move(before, direction);
            for (int cell = 0; cell < tiles.length * tiles.length; cell++) {
                tiles[cell / tiles.length][cell % tiles.length] =
                        (int) after.tile(cell / tiles.length, cell % tiles.length);
            }
        }
    }

    static Stream<MergeKernel> kernelsAndGrid() {
        return Stream.concat(kernels().stream(), Stream.of(new Grid()));
    }

    private static void assertRefused(ThrowingCallable call, Class<?> type, String ending) {
        assertThatThrownBy(call).isInstanceOf(type).hasMessageEndingWith(ending);
    }

    private static Direction[] inEveryLane(MergeKernel kernel, Direction direction) {
        return Collections.nCopies(kernel.width(), direction).toArray(Direction[]::new);
    }

    public static Board read(Workspace boards, int size, int slot, int lane) {
        long[][] tiles = new long[size][size];
        for (int cell = 0; cell < size * size; cell++) {
            tiles[cell / size][cell % size] = boards.tile(slot, lane, cell / size, cell % size);
        }
        return Board.of(tiles);
    }

    @Test
    void simdKernelsRunAtTheWidthAskedFor() {
        assertThat(Kernels.named("vector").unavailable()).isEmpty();
        assertThat(Kernels.named("bytes").unavailable()).isEmpty();
        Integer bits = Integer.getInteger("vectorBits");
        if (bits != null) {
            assertThat(VectorWorkspace.LINES * Long.SIZE).isEqualTo(bits);
            assertThat(BytesBoard.LINES * Byte.SIZE).isEqualTo(bits);
        }
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void passesTheWideCheck(MergeKernel kernel) {
        assertThat(KernelCheck.check(kernel)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("kernels")
    @Tag("slow")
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
    @MethodSource("kernelsAndGrid")
    void movesASlotOntoItself(MergeKernel kernel) {
        Random random = new Random(11);
        for (int size : new int[] {1, 3, Math.min(kernel.maxSize(), 9)}) {
            Workspace boards = kernel.open(size, 1);
            Board[] lanes =
                    Workload.MERGING.boards(size, 1).limit(kernel.width()).toArray(Board[]::new);
            boards.load(0, List.of(lanes));
            for (int move = 0; move < 12; move++) {
                Direction[] directions = inEveryLane(kernel, Direction.values()[random.nextInt(4)]);
                if (move % 3 == 2) {
                    Arrays.setAll(directions, lane -> Direction.values()[random.nextInt(4)]);
                    boards.moveEach(0, 0, directions);
                } else {
                    boards.move(0, 0, directions[0]);
                }
                for (int lane = 0; lane < lanes.length; lane++) {
                    lanes[lane] = Rules.move(lanes[lane], directions[lane]);
                    assertThat(read(boards, size, 0, lane)).isEqualTo(lanes[lane]);
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("kernelsAndGrid")
    void refusesToOpenPastItsLimits(MergeKernel kernel) {
        for (int size : new int[] {-1, 0, kernel.maxSize() + 1, Integer.MAX_VALUE}) {
            String reason = kernel.name() + " takes sizes " + (size < 1 ? "from 1" : "up to " + kernel.maxSize())
                    + ", not " + size;
            assertRefused(() -> kernel.open(size, 1), BadInputException.class, reason);
        }
        assertRefused(() -> kernel.open(2, 0), BadInputException.class, "needs 1 slot or more, not 0");
        assertRefused(() -> kernel.open(2, -1), BadInputException.class, "needs 1 slot or more, not -1");
    }

    @ParameterizedTest
    @MethodSource("kernelsAndGrid")
    @SuppressWarnings("NullAway") // null is among the bad arguments
    void refusesBadArgumentsAndKeepsItsBoards(MergeKernel kernel) {
        int width = kernel.width();
        Board board = Board.parse("2  2 2  0 4");
        Workspace boards = kernel.open(2, 1);
        boards.load(0, List.of(board));

        Class<?> bad = BadInputException.class;
        assertRefused(() -> boards.load(0, List.of()), bad, "boards at once, not 0");
        assertRefused(() -> boards.load(0, Collections.nCopies(width + 1, board)), bad, "once, not " + (width + 1));
        assertRefused(() -> boards.load(0, List.of(Board.of(new long[1][1]))), bad, "takes size 2, not 1");
        assertRefused(() -> boards.load(0, List.of(Board.of(new long[3][3]))), bad, "takes size 2, not 3");
        if (kernel.maxTile() < Board.MAX_TILE) {
            Board tall = Board.of(new long[][] {{0, 0}, {0, 2 * kernel.maxTile()}});
            assertRefused(() -> boards.load(0, List.of(tall)), bad, kernel.maxTile() + ", not " + tall.largest());
        }
        for (int count : new int[] {width - 1, width + 1}) {
            Direction[] directions = Collections.nCopies(count, Direction.UP).toArray(Direction[]::new);
            assertRefused(() -> boards.moveEach(0, 0, directions), bad, "per lane: " + width + ", not " + count);
        }
        assertRefused(() -> boards.move(0, 0, null), NullPointerException.class, "direction");
        assertRefused(() -> boards.moveEach(0, 0, new Direction[width]), NullPointerException.class, "direction");

        Class<?> outside = IndexOutOfBoundsException.class;
        for (int index : new int[] {-1, 2}) {
            int lane = index < 0 ? index : width;
            assertRefused(() -> boards.tile(0, lane, 0, 0), outside, "lane " + lane + " is not in 0 to " + (width - 1));
            assertRefused(() -> boards.tile(0, 0, index, 0), outside, "row " + index + " is not in 0 to 1");
            assertRefused(() -> boards.tile(0, 0, 0, index), outside, "column " + index + " is not in 0 to 1");
        }
        for (int slot : new int[] {-1, 1}) {
            assertThatThrownBy(() -> boards.load(slot, List.of(board))).isInstanceOf(outside);
            assertThatThrownBy(() -> boards.move(slot, 0, Direction.LEFT)).isInstanceOf(outside);
            assertThatThrownBy(() -> boards.move(0, slot, Direction.LEFT)).isInstanceOf(outside);
            assertThatThrownBy(() -> boards.tile(slot, 0, 0, 0)).isInstanceOf(outside);
            assertThatThrownBy(() -> boards.largest(slot)).isInstanceOf(outside);
        }
        assertThat(read(boards, 2, 0, width - 1)).isEqualTo(board);
    }

    /** The second tile of the limit is made by a move, and only in the last lane. */
    @ParameterizedTest
    @MethodSource("kernelsAndGrid")
    void refusesOnlyTheMovesThatWouldPassItsTileLimit(MergeKernel kernel) {
        long limit = kernel.maxTile();
        Board start = Board.of(new long[][] {{limit, 0, limit / 2}, {0, 0, limit / 2}, {0, 0, 0}});
        Board pair = Rules.move(start, Direction.UP);
        Board[] lanes = new Board[kernel.width()];
        Arrays.fill(lanes, Board.of(new long[3][3]));
        int last = lanes.length - 1;
        lanes[last] = start;
        Workspace boards = kernel.open(3, 2);
        boards.load(0, List.of(lanes));
        boards.move(0, 1, Direction.UP);

        String reason = "holds tiles up to " + limit + ", and moving %s makes " + 2 * limit;
        Direction[] directions = inEveryLane(kernel, Direction.RIGHT);
        assertRefused(() -> boards.move(1, 0, Direction.LEFT), BadInputException.class, reason.formatted("left"));
        assertRefused(() -> boards.moveEach(1, 1, directions), BadInputException.class, reason.formatted("right"));
        assertThat(read(boards, 3, 0, last)).isEqualTo(start);
        assertThat(read(boards, 3, 1, last)).isEqualTo(pair);

        directions[last] = Direction.DOWN;
        boards.moveEach(1, 1, directions);
        assertThat(read(boards, 3, 1, last)).isEqualTo(Rules.move(pair, Direction.DOWN));
        Board apart = Board.of(new long[][] {{0, 0, 0}, {limit, 2, limit}, {0, 4, 4}});
        boards.load(0, List.of(apart));
        boards.move(0, 1, Direction.LEFT);
        assertThat(read(boards, 3, 1, last)).isEqualTo(Rules.move(apart, Direction.LEFT));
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
