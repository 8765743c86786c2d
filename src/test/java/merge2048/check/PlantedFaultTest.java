package merge2048.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.kernel.GridKernel;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The strength of the wide check: each kernel here is right but for one narrow case. */
class PlantedFaultTest {
    /** Which lines set a fault off. A line is given wall first, and {@code n} is a place in it or a tile's exponent. */
    enum Trigger {
        FULL_WITHOUT_MERGE,
        ALL_EQUAL,
        LONE_TILE_AT,
        LONE_MERGE_AT,
        MERGE_OF;

        boolean fires(int[] line, int n) {
            int[] pairs = IntStream.range(0, line.length - 1)
                    .filter(i -> line[i] != 0 && line[i] == line[i + 1])
                    .toArray();
            long tiles = Arrays.stream(line).filter(tile -> tile != 0).count();
            return switch (this) {
                case FULL_WITHOUT_MERGE -> tiles == line.length && pairs.length == 0;
                case ALL_EQUAL -> pairs.length == line.length - 1;
                case LONE_TILE_AT -> tiles == 1 && line[n] != 0;
                case LONE_MERGE_AT -> tiles == line.length && Arrays.equals(pairs, new int[] {n});
                case MERGE_OF -> Arrays.stream(pairs).anyMatch(i -> line[i] == 1 << n);
            };
        }
    }

    /** Drops the tile at the wall, in one direction and one line (or any, for -1) of its largest size. */
    record Dropping(int maxSize, Direction faulty, int line, Trigger trigger, int n) implements GridKernel {
        @Override
        public Workspace open(int size, int slots) {
            return size == maxSize
                    ? GridKernel.super.open(size, slots)
                    : Kernels.named("flag").open(size, slots);
        }

        @Override
        public void move(int[][] tiles, Direction direction) {
            int size = tiles.length;
            boolean vertical = direction == Direction.UP || direction == Direction.DOWN;
            int wall = direction == Direction.UP || direction == Direction.LEFT ? 0 : size - 1;
            int[] hit = IntStream.range(0, direction == faulty ? size : 0)
                    .filter(at -> line == -1 || at == line)
                    .filter(at -> trigger.fires(
                            IntStream.range(0, size)
                                    .map(i -> vertical ? tiles[Math.abs(wall - i)][at] : tiles[at][Math.abs(wall - i)])
                                    .toArray(),
                            n))
                    .toArray();
            Position after = Rules.move(Position.of(Grids.board(size, (row, column) -> tiles[row][column])), direction);
            for (int cell = 0; cell < size * size; cell++) {
                tiles[cell / size][cell % size] = (int) Board.faceValue(after.cells[cell]);
            }
            for (int at : hit) {
                tiles[vertical ? wall : at][vertical ? at : wall] = 0;
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "20, DOWN,  13, FULL_WITHOUT_MERGE, 0",
        " 9, LEFT,   8, FULL_WITHOUT_MERGE, 0",
        "17, RIGHT,  0, ALL_EQUAL,          0",
        " 8, UP,     5, ALL_EQUAL,          0",
        "19, UP,    18, LONE_TILE_AT,      18",
        "12, RIGHT,  3, LONE_TILE_AT,       7",
        "16, DOWN,   0, LONE_TILE_AT,       0",
        "20, LEFT,  19, LONE_MERGE_AT,     18",
        "13, DOWN,   6, LONE_MERGE_AT,      0",
        "21, RIGHT, 11, LONE_MERGE_AT,     15",
        " 4, UP,     2, LONE_MERGE_AT,      1",
        "18, UP,    -1, MERGE_OF,          15",
        "11, RIGHT, -1, MERGE_OF,          23",
        " 3, DOWN,  -1, MERGE_OF,          29"
    })
    void findsAFaultInOneKindOfLine(int size, Direction direction, int line, Trigger trigger, int n) {
        Mismatch mismatch = KernelCheck.check(new Dropping(size, direction, line, trigger, n))
                .orElseThrow();
        assertThat(mismatch.input().size()).isEqualTo(size);
        assertThat(mismatch.direction()).isEqualTo(direction);
        assertThat(mismatch.toString()).contains("wrong board");
    }

    interface Replacement {
        Object call(Workspace real, List<Object> arguments);
    }

    /** A built-in kernel up to 4×4, with one method replaced for some arguments. */
    record Overriding(String base, String method, Predicate<List<Object>> when, Replacement replacement, String message)
            implements MergeKernel {
        @Override
        public int width() {
            return Kernels.named(base).width();
        }

        @Override
        public int maxSize() {
            return 4;
        }

        @Override
        public long maxTile() {
            return Kernels.named(base).maxTile();
        }

        @Override
        public Workspace open(int size, int slots) {
            Workspace real = Kernels.named(base).open(size, slots);
            return (Workspace) Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {Workspace.class},
                    (proxy, called, arguments) ->
                            size == 4 && called.getName().equals(method) && when.test(List.of(arguments))
                                    ? replacement.call(real, List.of(arguments))
                                    : called.invoke(real, arguments));
        }

        @Override
        public String toString() {
            return base + ": " + message;
        }
    }

    private static Object ignored(Workspace real, List<Object> arguments) {
        return "nothing done";
    }

    private static Object alwaysChanged(Workspace real, List<Object> arguments) {
        real.move(0, 1, (Direction) arguments.get(3));
        return true;
    }

    private static Object movesTheSourceToo(Workspace real, List<Object> arguments) {
        int from = (int) arguments.get(arguments.size() - 3);
        Direction direction = (Direction) arguments.get(arguments.size() - 1);
        real.move(from, from + 1, direction);
        return real.tryMove(4, from, from, direction);
    }

    private static Object noPointsAt2048(Workspace real, List<Object> arguments) {
        int slot = (int) arguments.get(1);
        return real.largest(slot) == 2048 ? 0L : real.points(4, slot);
    }

    private static Object emptyCellsModulo15(Workspace real, List<Object> arguments) {
        return real.emptyCells(4, (int) arguments.get(1)) % 15;
    }

    private static Object movesSlotZero(Workspace real, List<Object> arguments) {
        real.move(0, (int) arguments.get(1), (Direction) arguments.get(2));
        return "done";
    }

    private static Object oneDirectionForAll(Workspace real, List<Object> arguments) {
        real.move((int) arguments.get(0), (int) arguments.get(1), ((Direction[]) arguments.get(2))[0]);
        return "done";
    }

    static Stream<Overriding> overrides() {
        Predicate<List<Object>> always = arguments -> true;
        Predicate<List<Object>> right = arguments -> arguments.contains(Direction.RIGHT);
        Predicate<List<Object>> lastIndex = arguments -> arguments.get(2).equals(15);
        Predicate<List<Object>> oneCell = arguments -> arguments.subList(2, 4).equals(List.of(2, 3));
        Predicate<List<Object>> ownKind = arguments -> arguments.get(1) instanceof Proxy;
        return Stream.of(
                new Overriding("table", "tryMove", right, PlantedFaultTest::alwaysChanged, "right: it gave true"),
                new Overriding("table", "tryMove", right, PlantedFaultTest::movesTheSourceToo, "changed the source"),
                new Overriding("table", "place", oneCell, PlantedFaultTest::ignored, "row 2, column 3: wrong board"),
                new Overriding("swar", "placeInEmpty", lastIndex, PlantedFaultTest::ignored, "index 15: wrong board"),
                new Overriding("table", "emptyCells", always, PlantedFaultTest::emptyCellsModulo15, "gave 0, not 15"),
                new Overriding("table", "points", always, PlantedFaultTest::noPointsAt2048, "points() gave 0"),
                new Overriding("flag", "copy", ownKind, PlantedFaultTest::ignored, "copy: wrong board"),
                new Overriding("flag", "copy", ownKind.negate(), PlantedFaultTest::ignored, "another kernel: wrong"),
                new Overriding("flag", "move", right, PlantedFaultTest::movesTheSourceToo, "changed the source"),
                new Overriding("flag", "move", always, PlantedFaultTest::movesSlotZero, "from slot 1 to slot 2"),
                new Overriding("swar", "moveEach", always, PlantedFaultTest::oneDirectionForAll, "only in a batch"),
                new Overriding("swar", "mayTotal", always, (real, arguments) -> false, ") is false"),
                new Overriding("flag", "largest", always, (real, arguments) -> 2L, "largest() gave 2"));
    }

    @ParameterizedTest
    @MethodSource("overrides")
    void findsAFaultInOneMethod(Overriding kernel) {
        Mismatch mismatch = KernelCheck.check(kernel).orElseThrow();
        assertThat(mismatch.toString()).contains(kernel.message()).doesNotContain("keeps state");
        assertThat(Board.parse(mismatch.toString())).isEqualTo(mismatch.input());
    }
}
