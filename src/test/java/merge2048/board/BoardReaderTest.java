package merge2048.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardReaderTest {
    private static final Board BOARD = Board.of(new long[][] {{2, 0, 2}, {4, 4, 1024}, {8, 0, 0}});

    private static List<Board> read(String text) {
        List<Board> boards = new ArrayList<>();
        new BoardReader(new StringReader(text), "in").forEachRemaining(boards::add);
        return boards;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3\n2 0 2\n4 4 1024\n8 0 0\n",
                "\uFEFF3\r\n2 0 2\r\n4 4 1024\r\n8 0 0",
                "3\r2\t0\t2\r4\t4\t1024\r8\t0\t0\r\u001a",
                "3,,\n2,0,2,\n4,4,1024,\n8,0,0,\n,,\n",
                "sep=;\n\"3\";;\n2; 0; 2\n4;4;1024\n8;0;0",
                "3\n2\u00a00\u20072\n\n\n4 4 \uFF11024\u200B\n  8 0 0  ",
                "Board 1 of 2\n3 # size\n# rows\n2 0 2\n4 4 1024 # 16 16\n8 0 0\n# end",
                "2048 boards\n3 2 0 2 4 4 1024 8 0 0",
                ",,,\n,2,0,2\n,4,4,1024\n,8,0,0\n",
                "3\n2\t\t0\t\t2\n4\t4\t1024\n\t8\t0\t0\n",
                "3\n2 0 2 4 4 1024 8 0 0\n",
                "```\n[[2.0, 0.0, 2.0],\n [4e0, 4, 1.024000E+03],\n [8, 0, 0]]\n```",
                "2 0 2\n4 4 1024\n8 0 0\n"
            })
    void readsWhatPeoplePasteAndSave(String text) {
        assertThat(read(text)).containsExactly(BOARD);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '"', textBlock = """
            ""                            => line 1: no board: the input is empty
            hello                         => line 1: expected a board, found 'hello'
            2/2 2/2 6                     => line 3: tile 6 is not 0 or a power of two from 2 up
            2/2 1/2 2                     => line 2: tile 1 is not 0 or a power of two from 2 up
            6 2/2 2                       => line 1: tile 6 is not 0 or a power of two from 2 up
            2/2 -2/2 2                    => line 2: '-2' is not a size or a tile
            2/2 2.5/2 2                   => line 2: '2.5' is not a size or a tile
            1/2147483648                  => line 2: tile 2147483648 is above the limit of 2^30
            1/99999999999999999999        => line 2: '99999999999999999999' is not a size or a tile
            3/2 2 2/2 2/2 2 2             => line 3: a short row: expected 3 cells, found 2
            2/2 2 2/2 2                   => line 2: a long row: expected 2 cells, found 3
            3/2 2 2/2 2 2                 => line 3: the board is cut off after 2 of its 3 rows
            2 2 2/2 2 2                   => line 2: the board is cut off after 2 of its 3 rows
            2/2 2/2 2/2 2                 => line 4: a board of size 2 on one line is cut off after 1 of its 4 cells
            3 2 2 2 4                     => line 1: a board of size 3 on one line is cut off after 4 of its 9 cells
            2,,,4/,,,/,,,/,,4,8           => line 1: a blank cell; write 0 for an empty one
            2\t4/\t4\t8                   => line 2: a blank cell
            2/2;;4/4;8                    => line 2: a blank cell
            2 2/2 2/2                     => line 3: a lone number after a grid that has no size line
            65                            => line 1: size 65 is not in 1 to 64
            0                             => line 1: size 0 is not in 1 to 64
            1/2/the end                   => line 3: expected a board, found 'the'
            2 0 0 0 0/2 0 0 0 0/2 0 0 0 0/2 0 0 0 0/2 0 0 0 0 => line 1: this could be one 5x5 grid or a board per line
            """)
    void namesTheLineAndTheCause(String text, String message) {
        assertThatThrownBy(() -> read(text.replace("/", "\r\n")))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("in, " + message);
    }

    @Test
    void refusesBinaryDataAndEndlessFields() {
        assertThatThrownBy(() -> read("2\n\0\1")).hasMessage("in, line 2: binary data, not text");
        assertThatThrownBy(() -> read("7".repeat(300))).hasMessageContaining("longer than 200 characters");
    }

    @Test
    void tellsAGridFromABoardOnOneLine() {
        assertThat(read("2 4 4 8 8")).containsExactly(Board.of(new long[][] {{4, 4}, {8, 8}}));
        assertThat(read("2 4 4 8 8\n" + "0 0 0 0 0\n".repeat(4)).get(0).size()).isEqualTo(5);
    }

    @Test
    void answersBeforeMoreInputArrives() {
        Reader typist = new StringReader(BOARD.toString()) {
            private boolean typed;

            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                assertThat(typed).as("read past the board").isFalse();
                typed = true;
                return super.read(buffer, offset, length);
            }
        };
        assertThat(new BoardReader(typist, "in").next()).isEqualTo(BOARD);
    }

    @Property(tries = 60, seed = "1")
    void readsBackWhatItWrote(@ForAll @IntRange(min = 1, max = 64) int size, @ForAll long seed) {
        List<Board> boards = Workload.UNIFORM.boards(size, seed).limit(3).toList();
        String text = boards.stream().map(Board::toString).collect(Collectors.joining());
        assertThat(read(text)).isEqualTo(boards);
        assertThat(read(text.replace('\n', ' '))).isEqualTo(boards);
    }

    @Property(tries = 3000, seed = "2")
    void mangledTextGivesBoardsOrOneClearLine(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(BOARD + "Two\n2 2 4 8 16\n" + BOARD);
        for (int edits = 1 + random.nextInt(4); edits > 0 && text.length() > 0; edits--) {
            int at = random.nextInt(text.length());
            String junk = "\n\r ,#-.x0123468\0\u00e9\"";
            String insert = random.nextBoolean() ? "" : "" + junk.charAt(random.nextInt(junk.length()));
            text.replace(at, at + random.nextInt(random.nextInt(9) + 1), insert);
        }
        try {
            assertThat(read(text.toString())).isNotEmpty();
        } catch (BadInputException refusal) {
            assertThat(refusal.getMessage()).matches("in, line \\d+: .+");
        }
    }
}
