package merge2048.board;

import static merge2048.board.BoardReaderTest.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where a board and its cells end, and when its answer may be given. In the texts, a slash is a line break. */
class BoardEdgesTest {
    private static final Board BOARD = Board.of(new int[][] {{2, 4}, {8, 8}});

    private static BoardReader reader(String text) {
        return new BoardReader(new StringReader(text.replace('/', '\n')), "in");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            4,2,/,,/8,16,                    => line 3: the blank row above could be a row of the board
            ,4,2/,,/,8,16                    => line 3: the blank row above could be a row of the board
            4;0;/;;/8;16;                    => line 3: the blank row above could be a row of the board
            4\t2\t/\t\t/8\t16                => line 3: the blank row above could be a row of the board
            ,,,/,4,2,/,,,/,8,16,             => line 4: the blank row above could be a row of the board
            "4","2",""/"","",""/"8","8",""   => line 3: the blank row above could be a row of the board
            4,2/,/8,16/,                     => line 3: the blank row above could be a row of the board
            4,2,8,//8,16,2,/2,4,2,           => line 1: this could be a 3x3 board or a larger one with blank edges
            ,4,2/,8,16/,,                    => line 1: this could be a 2x2 board or a larger one with blank edges
            | 4 | 2/|   |/| 8 | 16           => line 3: this table may have blank cells at its edge
            |   |/4 | 2 |/8 | 16 |           => line 2: this table may have blank cells at its edge
            |   | 2/| 8 | 4/|   |            => line 2: this table may have blank cells at its edge
            ,,4,2/,,8,4/,,,/,,4,             => line 4: a stray number, 4,
            |   | 2/4 | 8 |/|   |            => line 2: this table may have blank cells at its edge
            2,4,8,2,2/4,,8,,2/8,8,8,8,8      => line 2: a board of size 4 on one line is cut off
            2 4 8 2 2/4 8 2 2/8 8 8 8 8      => line 2: a board of size 4 on one line is cut off
            | 8 16 |  |/|  |  |              => line 1: two numbers stand in one cell
            2/| 2 | 4 |/| 8,8 |              => line 3: two numbers stand in one cell
            | 2 4 | 8 |/|2|4|8|/|2|4|8|      => line 1: two numbers stand in one cell
            2 4,/8,8                         => line 1: two numbers stand in one cell
            | 0 |  | 4 |/| 2 | 0 |  |        => line 1: some empty cells are blank and some are not
            2/2 4/8 8/16 16                  => line 4: a row too many for the board of size 2 above
            2/2 4/8 8//# more/16 16          => line 6: a row too many for the board of size 2 above
            2/2 -/8 8/- -                    => line 4: a row too many for the board of size 2 above
            2/|2|4|/+-+-+/|8|8|/+-+-+/|4| |  => line 6: a row too many for the board of size 2 above
            2/2 4/8 8/16 16 16               => line 4: a board of size 16 on one line is cut off
            2/2 4/8 8/16 1o 4                => line 4: '1o' is not a size or a tile
            2 2 4 8 8 16                     => line 1: a stray number, 16,
            [[2,4],[8,8]],[4,4]]             => line 1: a board of size 4 on one line is cut off
            2 4/8 8/16 16                    => line 3: the board is cut off after 1 of its 2 rows
            2 4/8 8/16                       => line 3: a stray number, 16,
            2 4/8 8/16 16//4 4/2 2/8 8       => line 3: this could be a row too many or a new board
            2 4//8 8/16 16/4 4               => line 4: this could be a row too many or a new board
            1/4/8                            => line 3: a stray number, 8,
            1/2/4 4/8 8                      => line 3: the numbers above could be a 1x1 board, or a count and a size
            1 2/4 4/8 8                      => line 2: the numbers above could be a 1x1 board, or a count and a size
            1/2/[[4,4],[8,8]]                => line 3: the numbers above could be a 1x1 board, or a count and a size
            1/2/4 4 8 8                      => line 3: a board of size 4 on one line is cut off
            2/2 4/8 8//2 2/4 4               => line 5: a row too many
            2/2 2 4 4/4 4 8 8/2 2 2 2        => line 3: a board of size 4 on one line is cut off
            """)
    void refusesABoardBeforeItIsReturned(String text, String message) {
        for (String end : List.of("", "/")) {
            assertThatThrownBy(reader(text + end)::next)
                    .isInstanceOf(BadInputException.class)
                    .hasMessageStartingWith("in, " + message);
        }
    }

    @Test
    void refusesARowTooManyThatIsAWholeBoardToo() {
        String five = "5/" + "4 8 4 8 0/".repeat(5);
        assertThatThrownBy(reader(five + "2 32 32 0 4")::next)
                .hasMessage("in, line 7: a row too many for the board of size 5 above; "
                        + "if it is a board, put its size on a line of its own");
        assertThat(reader(five + "Next/2 32 32 0 4")).toIterable().hasSize(2);
        assertThat(reader("2/2 4/8 8/2 2 4 8 8/1 2/1 4")).toIterable().hasSize(4);
    }

    @Test
    void findsARowTooManyWhereverTheBufferEnds() {
        for (int padding = 8170; padding < 8200; padding++) {
            assertThatThrownBy(reader(" ".repeat(padding) + "2\r/2 4\r/8 8\r/16 16\r/")::next)
                    .hasMessageContaining("a row too many");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"2/2 4/8 8/2/2 4/8", "2 4/8 8//2 4/8", "2 2 4 8 8/3 2 4", "[[[2,4],[8,8]],[[2,4],[8]]]"})
    void returnsTheBoardAboveABadOne(String text) {
        BoardReader reader = reader(text);
        assertThat(reader.next()).isEqualTo(BOARD);
        assertThatThrownBy(reader::next).isInstanceOf(BadInputException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"answer: 16", "Expected output = 16", "16 is the answer", "the end", "--- done ---/bye"})
    void passesOverARemarkBelowEveryBoard(String remark) {
        for (String board : List.of("2/2 4/8 8/", "2,4/8,8/", "[[2,4],[8,8]]/")) {
            assertThat(reader((board + remark + "//").repeat(2))).toIterable().containsExactly(BOARD, BOARD);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 4/8 8/2 4/8 8", "2 4//8 8//2 4//8 8", "2,4,//8,8,//2,4,//8,8,", "2,4/8,8/,/2,4/8,8"})
    void readsGridsThatFollowEachOther(String text) {
        assertThat(read(text.replace('/', '\n'))).containsExactly(BOARD, BOARD);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n\n", "  ", "# board 2\n", "Board 2\n", "+---+\n", "3\n", "3\n2 2 2\n"})
    void doesNotWaitForInputThatHasNotBegunToArrive(String tail) {
        for (String lineBreak : List.of("\n", "\r\n", "\r")) {
            StringReader silentPipe = new StringReader(("2\n2 4\n8 8\n" + tail).replace("\n", lineBreak)) {
                private boolean drained;

                @Override
                public boolean ready() {
                    return !drained;
                }

                @Override
                public int read(char[] buffer, int offset, int length) throws IOException {
                    assertThat(drained).as("waits for more").isFalse();
                    drained = true;
                    return super.read(buffer, offset, length);
                }
            };
            assertThat(new BoardReader(silentPipe, "in").next()).isEqualTo(BOARD);
        }
    }
}
