package merge2048.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import java.util.stream.LongStream;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.check.Rules;
import org.junit.jupiter.api.Test;

class BitboardTest {
    /** Boards of a few neighboring exponents, so that tiles merge. Half are full, and some hold many tiles of 32768. */
    private static long[] seededBoards() {
        Random random = new Random(2048);
        return LongStream.generate(() -> randomBoard(random)).limit(1000).toArray();
    }

    private static long randomBoard(Random random) {
        int kinds = 2 + random.nextInt(8);
        int least = 1 + random.nextInt(16 - kinds);
        boolean full = random.nextBoolean();
        long board = 0;
        for (int cell = 0; cell < 16; cell++) {
            board = board << 4 | (full || random.nextBoolean() ? least + random.nextInt(kinds) : 0);
        }
        return board;
    }

    @Test
    void keepsEachCellAtItsDocumentedBits() {
        Board board = Board.parse("2 0 2 4\n0 0 0 8\n16 0 0 0\n0 1024 0 32768");
        assertThat(Bitboard.of(board)).isEqualTo(0xF0A0_0004_3000_2101L);
        assertThat(Bitboard.toBoard(0xF0A0_0004_3000_2101L)).isEqualTo(board);
        assertThat(Bitboard.transpose(0xFEDC_BA98_7654_3210L)).isEqualTo(0xFB73_EA62_D951_C840L);
    }

    /** Four rows to a board, except that one which may overflow stands alone: its refusal would hide the others. */
    @Test
    void movesEveryRowAndColumnByTheRules() {
        long board = 0;
        for (long row = 0; row < 1 << 16; row++) {
            boolean alone = Long.bitCount(Bitboard.zeros(~row)) > 1;
            board = alone ? board : board << 16 | row;
            if (alone || (board >>> 48) != 0) {
                assertLines(alone ? row << 16 * (row % 4) : board);
                board = alone ? board : 0;
            }
        }
        assertLines(board);
    }

    private static void assertLines(long rows) {
        assertMove(rows, Direction.LEFT);
        assertMove(rows, Direction.RIGHT);
        assertMove(Bitboard.transpose(rows), Direction.UP);
        assertMove(Bitboard.transpose(rows), Direction.DOWN);
    }

    private static void assertMove(long board, Direction direction) {
        Board expected = Rules.move(Bitboard.toBoard(board), direction);
        if (expected.largest() > 32768) {
            assertThatThrownBy(() -> Bitboard.move(board, direction)).isInstanceOf(BadInputException.class);
        } else {
            assertThat(Bitboard.move(board, direction)).isEqualTo(Bitboard.of(expected));
        }
    }

    @Test
    void playsSeededBoardsAsAGameOnAnotherKernelDoes() {
        for (long board : seededBoards()) {
            for (Direction direction : Direction.values()) {
                assertMove(board, direction);
                Game game = new Game(Kernels.named("flag"), Bitboard.toBoard(board));
                assertThat(Bitboard.isOver(board)).isEqualTo(game.isOver());
                assertThat(Bitboard.emptyCells(board)).isEqualTo(game.emptyCells());
                game.move(direction);
                if (game.board().largest() <= 32768) {
                    assertThat(Bitboard.points(Bitboard.move(board, direction)) - Bitboard.points(board))
                            .isEqualTo(game.score());
                }
            }
        }
        assertThat(LongStream.of(seededBoards()).filter(Bitboard::isOver)).isNotEmpty();
        assertThat(Bitboard.isOver(0)).isTrue();
    }

    @Test
    void countsEmptyCellsRowAfterRow() {
        for (long board : LongStream.concat(LongStream.of(0), LongStream.of(seededBoards()))
                .toArray()) {
            for (int cell = 0, index = 0; cell < 16; cell++) {
                if ((board >>> 4 * cell & 15) == 0) {
                    long exponent = 1 + (cell + index) % 15;
                    assertThat(Bitboard.placeInEmpty(board, index++, 1L << exponent))
                            .isEqualTo(board | exponent << 4 * cell);
                }
            }
        }
    }

    @Test
    void refusesWhatItCannotHold() {
        assertThatThrownBy(() -> Bitboard.of(Board.parse("2 2\n2 2"))).hasMessageEndingWith("takes size 4, not 2");
        assertThatThrownBy(() -> Bitboard.of(Board.parse("65536 0 0 0\n" + "0 0 0 0\n".repeat(3))))
                .hasMessageEndingWith("holds tiles up to 32768, not 65536");
        assertThatThrownBy(() -> Bitboard.move(0xEEEE_EEEE_EEEE_F00FL, Direction.LEFT))
                .hasMessageEndingWith("holds tiles up to 32768, and moving left makes 65536");
        assertThatThrownBy(() -> Bitboard.move(1, null)).isInstanceOf(NullPointerException.class);
        for (long tile : new long[] {-2, 0, 1, 3, 65536}) {
            assertThatThrownBy(() -> Bitboard.placeInEmpty(0, 0, tile)).isInstanceOf(BadInputException.class);
        }
        for (int index : new int[] {-1, 15}) {
            assertThatThrownBy(() -> Bitboard.placeInEmpty(1, index, 2)).isInstanceOf(IndexOutOfBoundsException.class);
        }
    }
}
