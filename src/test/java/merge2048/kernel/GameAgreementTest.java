package merge2048.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.check.Rules;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GameAgreementTest {
    private static final Direction[] DIRECTIONS = Direction.values();
    private static final MergeKernel TABLE = Kernels.named("table");

    /** A user's kernel with no override and no refusal, which cannot move a slot onto itself. */
    record Bare() implements MergeKernel {
        @Override
        public long maxTile() {
            return 4096;
        }

        @Override
        public Workspace open(int size, int slots) {
            Board[] boards = new Board[slots];
            return new Workspace() {
                @Override
                public void load(int slot, List<Board> batch) {
                    boards[slot] = batch.get(0);
                }

                @Override
                public void move(int from, int to, Direction direction) {
                    assertThat(from).isNotEqualTo(to);
                    boards[to] = Rules.move(boards[from], direction);
                }

                @Override
                public long tile(int slot, int lane, int row, int column) {
                    return boards[slot].tile(row, column);
                }

                @Override
                public long largest(int slot) {
                    return boards[slot].largest();
                }
            };
        }
    }

    static Stream<MergeKernel> kernels() {
        return Stream.concat(
                KernelAgreementTest.kernels().stream(), Stream.of(new KernelAgreementTest.Grid(), new Bare()));
    }

    /** The score of a move, from the tiles that it used up: two of a kind make one of the next. */
    private static long gain(Board before, Board after) {
        int[] lost = new int[Long.SIZE];
        for (int cell = 0; cell < before.size() * before.size(); cell++) {
            lost[before.exponent(cell / before.size(), cell % before.size())]++;
            lost[after.exponent(cell / before.size(), cell % before.size())]--;
        }
        long gain = 0;
        for (int exponent = 1, merges = 0; exponent < 16; exponent++) {
            merges = (lost[exponent] + merges) / 2;
            gain += merges * (2L << exponent);
        }
        return gain;
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void playsByTheRulesAndLikeEveryOtherKernel(MergeKernel kernel) {
        for (int size = 1; size <= Math.min(kernel.maxSize(), 5); size++) {
            Game game = new Game(kernel, size);
            Game twin = new Game(Kernels.named("flag"), size);
            SplittableRandom random = new SplittableRandom(size);
            long score = 0;
            for (int step = 0; step < 400; step++) {
                Board before = game.board();
                Direction direction = DIRECTIONS[random.nextInt(4)];
                Board after = Rules.move(before, direction);
                boolean over = Stream.of(DIRECTIONS)
                        .allMatch(any -> Rules.move(before, any).equals(before));
                score += gain(before, after);
                assertThat(game.isOver()).isEqualTo(over);
                assertThat(game.move(direction))
                        .isEqualTo(!after.equals(before))
                        .isEqualTo(twin.move(direction));
                assertThat(game.board()).isEqualTo(after).isEqualTo(twin.board());
                assertThat(game.score()).isEqualTo(score);
                if (over) {
                    game.clear();
                    twin.clear();
                    score = 0;
                }
                if (over || !after.equals(before)) {
                    long seed = random.nextLong();
                    game.placeRandom(new SplittableRandom(seed));
                    twin.placeRandom(new SplittableRandom(seed));
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void aCopyGoesItsOwnWay(MergeKernel kernel) {
        Game game = new Game(kernel, Board.parse("2  8 8  0 0"));
        game.move(Direction.RIGHT);
        Game copy = game.copy();
        copy.place(1, 1, 16);
        copy.move(Direction.UP);
        assertThat(List.of(game.board(), game.score(), copy.board(), copy.score()))
                .containsExactly(Board.parse("2  0 16  0 0"), 16L, Board.parse("2  0 32  0 0"), 48L);

        Game elsewhere = new Game(TABLE, 2);
        elsewhere.copyFrom(copy);
        game.copyFrom(elsewhere);
        game.copyFrom(game);
        assertThat(List.of(game.board(), game.score(), game.emptyCells())).containsExactly(copy.board(), 48L, 3);
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void refusesBadCallsAndPlaysOn(MergeKernel kernel) {
        long limit = kernel.maxTile();
        Game game = new Game(kernel, Board.parse("2  0 0  2 4"));
        game.place(0, 0, limit);
        assertThatThrownBy(() -> game.place(0, 0, 2)).hasMessage("row 0, column 0 already holds " + limit);
        assertThatThrownBy(() -> game.place(0, 2, 2)).hasMessage("column 2 is not in 0 to 1");
        assertThatThrownBy(() -> game.place(0, 1, 2 * limit)).hasMessageEndingWith(limit + ", not " + 2 * limit);
        for (long tile : new long[] {Long.MIN_VALUE, 0, 1, 6}) {
            assertThatThrownBy(() -> game.place(0, 1, tile)).hasMessageEndingWith("from 2 up, not " + tile);
        }
        game.place(0, 1, limit);
        assertThatThrownBy(() -> game.placeRandom(new SplittableRandom(1))).hasMessage("the board is full");
        assertThatThrownBy(() -> game.copy().move(Direction.LEFT))
                .isInstanceOf(BadInputException.class)
                .hasMessageEndingWith("moving left makes " + 2 * limit);
        assertThatThrownBy(() -> game.copyFrom(new Game(TABLE, 3))).hasMessage("this game takes size 2, not 3");
        assertThatThrownBy(() -> new Game(kernel, -1)).isInstanceOf(BadInputException.class);
        assertThat(game.isOver()).isFalse();
        assertThat(game.move(Direction.UP)).isFalse();
        assertThat(game.board()).isEqualTo(Board.of(new long[][] {{limit, limit}, {2, 4}}));
    }

    @ParameterizedTest
    @MethodSource("merge2048.kernel.KernelAgreementTest#kernelsAndGrid")
    void theWorkspaceRefusesBadCallsToo(MergeKernel kernel) {
        long limit = kernel.maxTile();
        Workspace boards = kernel.open(2, 1);
        boards.load(0, List.of(Board.parse("2  0 0  0 2")));
        Stream.<ThrowingCallable>of(
                        () -> boards.tryMove(1, 0, 0, Direction.UP),
                        () -> boards.place(1, 0, 0, 0, 2),
                        () -> boards.placeInEmpty(1, 0, 0, 2),
                        () -> boards.emptyCells(1, 0),
                        () -> boards.points(1, 0),
                        () -> boards.copy(1, boards, 0, 0),
                        () -> boards.copy(2, kernel.open(1, 1), 0, 0))
                .forEach(call -> assertThatThrownBy(call).hasMessage("this workspace takes size 2, not 1"));
        assertThatThrownBy(() -> boards.place(2, 0, 1, 1, 2)).hasMessage("row 1, column 1 already holds 2");
        assertThatThrownBy(() -> boards.place(2, 0, 2, 0, 2)).hasMessage("row 2 is not in 0 to 1");
        assertThatThrownBy(() -> boards.placeInEmpty(2, 0, 3, 2)).hasMessage("empty cell 3 is not in 0 to 2");
        assertThatThrownBy(() -> boards.placeInEmpty(2, 0, -1, 2)).hasMessage("empty cell -1 is not in 0 to 2");
        assertThatThrownBy(() -> boards.placeInEmpty(2, 0, 0, 3)).hasMessageEndingWith("from 2 up, not 3");
        assertThatThrownBy(() -> boards.placeInEmpty(2, 0, 0, 2 * limit)).hasMessageEndingWith("not " + 2 * limit);

        boards.place(2, 0, 0, 0, limit);
        boards.placeInEmpty(2, 0, 0, limit);
        Workspace copy = kernel.open(2, 1);
        copy.copy(2, boards, 0, 0);
        for (Workspace heavy : List.of(boards, copy)) {
            assertThatThrownBy(() -> heavy.tryMove(2, 0, 0, Direction.LEFT)).hasMessageEndingWith("makes " + 2 * limit);
            assertThat(heavy.tryMove(2, 0, 0, Direction.DOWN)).isTrue();
            assertThat(heavy.tryMove(2, 0, 0, Direction.DOWN)).isFalse();
        }
    }

    @Test
    void refusesATileThatTheKernelCannotHold() {
        Board tall = Board.parse("1  8192");
        assertThatThrownBy(() -> new Game(new Bare(), tall)).hasMessage("kernel Bare holds tiles up to 4096, not 8192");
        assertThatThrownBy(() -> new Game(new Bare(), 1).copyFrom(new Game(TABLE, tall)))
                .hasMessage("kernel Bare holds tiles up to 4096, not 8192");
    }

    @Test
    void newTilesFallEvenlyAndOneInTenIsAFour() {
        Game start = new Game(TABLE, Board.parse("2  0 8  0 0"));
        SplittableRandom random = new SplittableRandom(1);
        long[] sums = new long[4];
        for (int i = 0; i < 30_000; i++) {
            Game game = start.copy();
            game.placeRandom(random);
            for (int cell = 0; cell < 4; cell++) {
                sums[cell] += game.tile(cell / 2, cell % 2);
            }
        }
        assertThat(List.of(sums[0], sums[2], sums[3])).allMatch(sum -> Math.abs(sum - 22_000) < 600);
        assertThat(sums[0] + sums[2] + sums[3]).isBetween(65_700L, 66_300L);
    }
}
