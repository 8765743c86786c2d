package merge2048.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.check.HintsTest.Declaring;
import merge2048.kernel.GridKernel;
import merge2048.kernel.MergeKernel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KernelCheckTest {
    enum Flaw implements GridKernel {
        NONE,
        MIRRORED,
        MERGES_AGAIN,
        WRONG_PAIR_OF_THREE,
        ONE_MERGE_PER_LINE,
        NO_MERGE_ACROSS_GAP,
        WRAPS_AT_16_BITS,
        STOPS_AT_20_CELLS,
        THROWS;

        @Override
        public void move(int[][] tiles, Direction direction) {
            int size = tiles.length;
            boolean vertical = direction == Direction.UP || direction == Direction.DOWN;
            boolean forward = direction == Direction.UP || direction == Direction.LEFT;
            for (int line = 0; line < size; line++) {
                List<Integer> cells = new ArrayList<>();
                for (int i = 0; i < size; i++) {
                    int at = forward ? i : size - 1 - i;
                    cells.add(vertical ? tiles[at][line] : tiles[line][at]);
                }
                slide(cells);
                for (int i = 0; i < size; i++) {
                    int at = forward ? i : size - 1 - i;
                    tiles[vertical ? at : line][vertical ? line : at] = i < cells.size() ? cells.get(i) : 0;
                }
            }
        }

        private void slide(List<Integer> line) {
            line.removeIf(tile -> tile == 0 && this != NO_MERGE_ACROSS_GAP);
            if (this == WRONG_PAIR_OF_THREE) {
                Collections.reverse(line);
            }
            for (int i = 0; i + 1 < line.size() && (this != STOPS_AT_20_CELLS || i < 20); i++) {
                if (line.get(i) != 0 && line.get(i).equals(line.get(i + 1))) {
                    if (this == THROWS) {
                        throw new IllegalStateException("no merging");
                    }
                    line.set(i, (2 * line.remove(i + 1)) & (this == WRAPS_AT_16_BITS ? 0xFFFF : -1));
                    i = this == MERGES_AGAIN ? i - 1 : this == ONE_MERGE_PER_LINE ? line.size() : i;
                }
            }
            line.removeIf(tile -> tile == 0);
            if (this == WRONG_PAIR_OF_THREE || this == MIRRORED) {
                Collections.reverse(line);
            }
        }
    }

    @Test
    void passesARightKernel() {
        assertThat(KernelCheck.check(Flaw.NONE)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "MIRRORED, 2, 2",
        "MERGES_AGAIN, 3, 3",
        "WRONG_PAIR_OF_THREE, 3, 3",
        "ONE_MERGE_PER_LINE, 4, 4",
        "NO_MERGE_ACROSS_GAP, 3, 2",
        "WRAPS_AT_16_BITS, 2, 2",
        "THROWS, 2, 2"
    })
    void catchesAndShrinks(Flaw flaw, int size, int tiles) {
        Mismatch mismatch = KernelCheck.check(new Declaring(6, flaw)).orElseThrow();
        assertThat(mismatch.input().size()).isEqualTo(size);
        assertThat(Arrays.stream(Grids.of(mismatch.input()))
                        .flatMapToLong(Arrays::stream)
                        .filter(tile -> tile != 0))
                .hasSize(tiles);
        assertThat(Board.parse(mismatch.toString())).isEqualTo(mismatch.input());
    }

    @Test
    void catchesAFaultOfLargeBoardsOnly() {
        assertThat(KernelCheck.check(Flaw.STOPS_AT_20_CELLS)
                        .orElseThrow()
                        .input()
                        .size())
                .isGreaterThan(20);
    }

    @Test
    void saysWhenTheBoardDidNotChange() {
        assertThat(report((tiles, direction) -> {}))
                .contains("\n# The board did not change at all, in any direction.")
                .doesNotContain("mixed up");
    }

    @ParameterizedTest
    @CsvSource({"UP, up", "DOWN, down", "LEFT, left", "RIGHT, right"})
    void namesTheOneDirectionThatIsLeftOut(Direction missing, String word) {
        assertThat(report((tiles, direction) -> Flaw.NONE.move(direction == missing ? new int[0][] : tiles, direction)))
                .contains("\n# Moving " + word + " changed none of the boards tried.")
                .doesNotContain("copy");
    }

    @Test
    void givesNoHintThatAnotherBoardDisproves() {
        GridKernel idleIfTheCornerIsTaken =
                (tiles, direction) -> Flaw.NONE.move(tiles[0][0] == 0 ? tiles : new int[0][], direction);
        GridKernel leftIfTheCornerIsTaken =
                (tiles, direction) -> Flaw.NONE.move(tiles, tiles[0][0] == 0 ? direction : Direction.LEFT);
        assertThat(report(idleIfTheCornerIsTaken)).doesNotContain("?");
        assertThat(report(leftIfTheCornerIsTaken)).doesNotContain("?");
    }

    /** Right until it has made a merge, and from then on merges nothing across a gap. */
    private static GridKernel stale() {
        Flaw[] flaw = {Flaw.NONE};
        return (tiles, direction) -> {
            long before = Board.of(tiles).largest();
            flaw[0].move(tiles, direction);
            flaw[0] = Board.of(tiles).largest() > before ? Flaw.NO_MERGE_ACROSS_GAP : flaw[0];
        };
    }

    @Test
    void saysThatAKernelKeepsStateIfANewInstancePlaysTheMoveRightly() {
        Supplier<MergeKernel> fresh = () -> new Declaring(6, stale());
        assertThat(KernelCheck.check(fresh.get(), fresh).orElseThrow().toString())
                .contains("wrong board, but only after other moves\n", "keeps state")
                .doesNotContain("It is right");
    }

    @ParameterizedTest
    @CsvSource({"MERGES_AGAIN", "THROWS", "WRAPS_AT_16_BITS"})
    void blamesNoStateForAFaultThatANewInstanceHasToo(Flaw flaw) {
        assertThat(report(flaw)).doesNotContain("other moves", "state");
    }

    @ParameterizedTest
    @CsvSource({"LEFT, RIGHT, right", "RIGHT, LEFT, left", "UP, LEFT, left", "DOWN, UP, up"})
    void namesTheDirectionThatWasPlayed(Direction asked, Direction played, String word) {
        assertThat(report((tiles, direction) -> Flaw.NONE.move(tiles, direction == asked ? played : direction)))
                .contains("\n# This is what moving " + word + " gives.")
                .doesNotContain("did not change");
    }

    @Test
    void givesNoHintThatFitsTheSmallestBoardOnlyByChance() {
        for (Flaw flaw : EnumSet.range(Flaw.MIRRORED, Flaw.NO_MERGE_ACROSS_GAP)) {
            assertThat(report(flaw)).doesNotContain("did not change", "mixed up", "maxSize");
        }
    }

    private static String report(GridKernel kernel) {
        Mismatch mismatch = KernelCheck.check(new Declaring(6, kernel)).orElseThrow();
        assertThat(Board.parse(mismatch.toString())).isEqualTo(mismatch.input());
        return mismatch.toString();
    }

    @Test
    void shrinksABoardForAnyTest() {
        Board board = Board.parse("3  2 4 8  16 512 4  2 2 2");
        assertThat(KernelCheck.shrink(board, simpler -> simpler.largest() >= 64))
                .isEqualTo(Board.parse("1 64"));
        assertThat(KernelCheck.shrink(board, simpler -> false)).isEqualTo(board);
    }

    @Test
    void showsTheBoardsSideBySide() {
        assertThat(KernelCheck.check(Flaw.MIRRORED, List.of(Board.parse("3  0 0 0  0 16 32  0 0 0")))
                        .orElseThrow())
                .hasToString("""
                        # MIRRORED, moving left: wrong board
                        2          # expected   actual
                        2 4        # 2 4        4 2
                        0 0        # 0 0        0 0
                        """);
    }

    /** Right on 4×4, but for the given flaw, and out of bounds on smaller boards. */
    record FourByFour(int minSize, Flaw flaw) implements GridKernel {
        @Override
        public int maxSize() {
            return 4;
        }

        @Override
        public void move(int[][] tiles, Direction direction) {
            Objects.checkIndex(3, tiles.length);
            flaw.move(tiles, direction);
        }
    }

    @Test
    void checksAndShrinksOnlyAtTheSizesThatAKernelTakes() {
        assertThat(KernelCheck.check(new FourByFour(4, Flaw.NONE))).isEmpty();
        for (Flaw flaw : EnumSet.complementOf(EnumSet.of(Flaw.NONE, Flaw.STOPS_AT_20_CELLS))) {
            Mismatch mismatch = KernelCheck.check(new FourByFour(4, flaw)).orElseThrow();
            assertThat(mismatch.input().size()).isEqualTo(4);
            assertThat(mismatch.toString()).doesNotContain("minSize", "OutOfBounds");
        }
        assertThatThrownBy(() -> KernelCheck.check(new FourByFour(5, Flaw.NONE)))
                .hasMessage("kernel FourByFour takes no size");
    }

    @Test
    void samplesHoldEveryLineOfLengthSevenAsARowAndAsAColumn() {
        Set<String> rows = new HashSet<>();
        Set<String> columns = new HashSet<>();
        for (Board board : Samples.lines(7, false)) {
            if (board.largest() <= 8) {
                Arrays.stream(Grids.of(board)).map(Arrays::toString).forEach(rows::add);
                Arrays.stream(Grids.of(7, (r, c) -> board.tile(c, r)))
                        .map(Arrays::toString)
                        .forEach(columns::add);
            }
        }
        assertThat(rows.size()).isEqualTo(columns.size()).isEqualTo(16384);
    }

    @ParameterizedTest
    @CsvSource({
        "LEFT,  4  2 2 2 0  4 2 2 0  2 0 0 2  2 2 2 2,  4  4 2 0 0  4 4 0 0  4 0 0 0  4 4 0 0",
        "RIGHT, 4  2 2 2 0  4 2 2 0  2 4 8 0  2 2 4 8,  4  0 0 2 4  0 0 4 4  0 2 4 8  0 4 4 8",
        "UP,    3  2 0 4  2 0 0  2 8 4,                 3  4 8 8  2 0 0  0 0 0",
        "DOWN,  3  2 8 4  2 0 0  2 0 4,                 3  0 0 0  2 0 0  4 8 8"
    })
    void theRulesMatchWorkedMoves(Direction direction, String before, String after) {
        assertThat(Rules.move(Board.parse(before), direction)).isEqualTo(Board.parse(after));
    }
}
