package merge2048.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.check.KernelCheckTest.Flaw;
import merge2048.kernel.GridKernel;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class HintsTest {
    /** A kernel with the given limits. Most tests declare a small size, which keeps them short. */
    record Declaring(int minSize, int maxSize, long maxTile, GridKernel code) implements GridKernel {
        Declaring(int maxSize, GridKernel code) {
            this(1, maxSize, code.maxTile(), code);
        }

        @Override
        public void move(int[][] tiles, Direction direction) {
            code.move(tiles, direction);
        }

        /** As its author would change it after reading the report. */
        Declaring following(String report) {
            return new Declaring(
                    (int) returned(report, "int minSize", minSize),
                    (int) returned(report, "int maxSize", maxSize),
                    returned(report, "long maxTile", maxTile),
                    code);
        }

        private static long returned(String report, String method, long otherwise) {
            Matcher line =
                    Pattern.compile(method + "\\(\\) \\{ return (\\d+); }").matcher(report);
            return line.find() ? Long.parseLong(line.group(1)) : otherwise;
        }
    }

    /** Throws at the other sizes. */
    private static GridKernel forSizes(IntPredicate sizes, GridKernel code) {
        return (tiles, direction) -> {
            Objects.checkIndex(0, sizes.test(tiles.length) ? 1 : 0);
            code.move(tiles, direction);
        };
    }

    /** Moves rightly, and then changes each tile. */
    private static GridKernel spoiling(IntUnaryOperator change) {
        return (tiles, direction) -> {
            Flaw.NONE.move(tiles, direction);
            for (int[] row : tiles) {
                Arrays.setAll(row, column -> change.applyAsInt(row[column]));
            }
        };
    }

    /** Moves, and then in so many of a hundred moves puts a 2 or a 4 into some empty cell. It throws if there is none. */
    private static GridKernel addingTiles(GridKernel code, int percent, boolean onlyAfterAChange) {
        Random random = new Random(1);
        return (tiles, direction) -> {
            int size = tiles.length;
            Board before = Board.of(tiles);
            code.move(tiles, direction);
            int[] empty = IntStream.range(0, size * size)
                    .filter(cell -> tiles[cell / size][cell % size] == 0)
                    .toArray();
            boolean due = !onlyAfterAChange || !before.equals(Board.of(tiles));
            if (due && random.nextInt(100) < percent) {
                int cell = empty[random.nextInt(empty.length)];
                tiles[cell / size][cell % size] = 2 << random.nextInt(2);
            }
        };
    }

    private static String report(MergeKernel kernel) {
        Mismatch mismatch = KernelCheck.check(kernel).orElseThrow();
        assertThat(Board.parse(mismatch.toString())).isEqualTo(mismatch.input());
        return mismatch.toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4 | 4 | 1073741824 | at size 4.
            3 | 3 | 1073741824 | at size 3.
            5 | 5 | 1073741824 | at size 5.
            1 | 5 | 1073741824 | at sizes 1 to 5.
            2 | 6 | 1073741824 | at sizes 2 to 6.
            1 | 6 |       2048 | with tiles up to 2048.
            4 | 4 |      32768 | at size 4, with tiles up to 32768.
            """)
    void namesTheLimitsWithWhichAKernelPasses(int min, int max, int maxTile, String claim) {
        GridKernel code = forSizes(size -> size >= min && size <= max, spoiling(tile -> Math.min(tile, maxTile)));
        Declaring kernel = new Declaring(6, code);
        String report = report(kernel);
        assertThat(report).contains("\n# It is right " + claim);
        assertThat(kernel.following(report)).isEqualTo(new Declaring(min, max, maxTile, code));
        assertThat(KernelCheck.check(kernel.following(report))).isEmpty();
    }

    @Test
    @Tag("slow")
    void findsALimitBetweenTheSampledSizes() {
        assertThat(report(forSizes(size -> size <= 26, Flaw.NONE))).contains("maxSize() { return 26; }");
    }

    @Test
    void aKernelThatIgnoresOtherSizesIsToldOfItsLimitsAlone() {
        GridKernel fourOnly = (tiles, direction) -> Flaw.NONE.move(tiles.length == 4 ? tiles : new int[0][], direction);
        assertThat(report(new Declaring(64, fourOnly))).startsWith("""
                # Declaring, moving up: wrong board
                # It is right at size 4. If it is meant for no more than that, say so in the kernel's class:
                #     public int minSize() { return 4; }
                #     public int maxSize() { return 4; }
                2\s""");
    }

    @ParameterizedTest
    @CsvSource({"100, false", "100, true", "10, true"})
    void saysThatAKernelAddsANewTile(int percent, boolean onlyAfterAChange) {
        assertThat(report(new Declaring(4, addingTiles(Flaw.NONE, percent, onlyAfterAChange))))
                .contains(Slip.NEW_TILE.hint)
                .doesNotContain("Size()", "maxTile()");
    }

    @Test
    void namesANewTileAndTheLimitsTogether() {
        GridKernel game = forSizes(size -> size == 4, Flaw.WRAPS_AT_16_BITS);
        String report = report(addingTiles(game, 100, true));
        assertThat(report)
                .contains(Slip.NEW_TILE.hint, "Apart from that, it is right at size 4, with tiles up to 32768.");
        assertThat(KernelCheck.check(new Declaring(64, game).following(report))).isEmpty();
    }

    @Test
    void showsTheOtherFaultOfAKernelForOneSizeFirst() {
        String report = report(new Declaring(6, forSizes(size -> size == 4, Flaw.MERGES_AGAIN)));
        assertThat(report).contains("wrong board").doesNotContain("is right");
        assertThat(Board.parse(report).size()).isEqualTo(4);
    }

    /** It either keeps old tiles in its target, or has state that only a load resets, and so plays only one move. */
    record Forgetful(boolean keepsOldTiles) implements MergeKernel {
        @Override
        public int maxSize() {
            return 4;
        }

        @Override
        public Workspace open(int size, int slots) {
            long[][][] grids = new long[slots][size][size];
            return new Workspace() {
                private boolean justLoaded;

                @Override
                public void load(int slot, List<Board> boards) {
                    grids[slot] = Grids.of(boards.get(0));
                    justLoaded = true;
                }

                @Override
                public void move(int from, int to, Direction direction) {
                    Board moved = Rules.move(Board.of(grids[from]), direction);
                    long[][] old = grids[to];
                    if (keepsOldTiles) {
                        grids[to] = Grids.of(size, (i, j) -> moved.tile(i, j) == 0 ? old[i][j] : moved.tile(i, j));
                    } else {
                        grids[to] = justLoaded ? Grids.of(moved) : grids[from];
                        justLoaded = false;
                    }
                }

                @Override
                public long tile(int slot, int lane, int row, int column) {
                    return grids[slot][row][column];
                }

                @Override
                public long largest(int slot) {
                    return Board.of(grids[slot]).largest();
                }
            };
        }
    }

    @Test
    void saysThatTheTargetSlotKeepsOldTiles() {
        assertThat(report(new Forgetful(true)))
                .contains("but only after other moves\n", Slip.OLD_TILES.hint)
                .doesNotContain("new tile");
    }

    @Test
    void saysThatAWorkspaceKeepsState() {
        assertThat(report(new Forgetful(false))).contains("but only after other moves\n", "keeps state");
    }

    private static Named<MergeKernel> upToSix(String fault, GridKernel code) {
        return Named.of(fault, new Declaring(6, code));
    }

    static Stream<Named<MergeKernel>> simplyWrong() {
        return Stream.of(
                upToSix("right up to 2×2", Flaw.MERGES_AGAIN),
                upToSix("right up to 3×3", Flaw.ONE_MERGE_PER_LINE),
                upToSix("wrong at odd sizes", forSizes(size -> size % 2 == 0, Flaw.NONE)),
                upToSix("wrong at one small size", forSizes(size -> size != 3, Flaw.NONE)),
                upToSix("wrong at one tile", spoiling(tile -> tile == 8192 ? 4096 : tile)),
                upToSix("wrong above 128", spoiling(tile -> Math.min(tile, 128))),
                upToSix("fills every empty cell", spoiling(tile -> Math.max(tile, 2))),
                upToSix("a new tile after a wrong move", addingTiles(Flaw.MERGES_AGAIN, 100, true)),
                Named.of("right only after a load", new Forgetful(false)));
    }

    @ParameterizedTest
    @MethodSource("simplyWrong")
    void aKernelThatIsSimplyWrongGetsNoHint(MergeKernel kernel) {
        assertThat(report(kernel)).doesNotContain("is right", "public ");
    }
}
