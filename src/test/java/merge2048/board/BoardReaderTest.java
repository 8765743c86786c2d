package merge2048.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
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

    static List<Board> read(String text) {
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
                "2 0 2\n4 4 1024\n8 0 0\n",
                "3\n[[2,0,2],[4,4,1024],[8,0,0]]",
                "[3, [[2,0,2],[4,4,1024],[8,0,0]]]",
                "[[3],\n[2,0,2],\n[4,4,1024],\n[8,0,0]]",
                "[2 0 2\n 4 4 1024\n 8 0 0]",
                "{2,0,2}, {4,4,1024}, {8,0,0}",
                "int b[3][3] = {{2,0,2}, // top\n{4,4,1024},{8,0,0}};",
                "Out[3]: array([[2.e+00, 0.e+00, 2.e+00], [4., 4., 1.024e+03], [8., 0., 0.]],\n  dtype=float32)",
                "{\n \"size\": 3,\n \"board\": [\n  [2,0,2],\n  [4,4,1024],\n  [8,0,0]\n ],\n \"score\": 8\n}",
                "2,0,2\n4,4,\"1,024\"\n8,0,0",
                "2;0;2\n4;4;1.024\n8;0;0",
                "2 0 2\n4 4 1\u202f024\n8 0 0",
                "3\n| A | B | C |\n|---|---|---|\n| 2 | 0 | 2 |\n| 4 | 4 | 1024 |\n| 8 | 0 | 0 |",
                "3\r\n2 0 2\r\n4 4 1024\n8 0 0",
                "Übung 4×4\n2\u00a00\u00a02\n4 4 1\u00a0024\n8 0 0",
                "2 x 2\n4 4 1024\n8 * –",
                "| 1 | 2 | 3 |\n|---|---|---|\n| 2 | | 2 |\n| 4 | 4 | 1024 |\n| 8 | | |",
                "2.\n(2)\n- 2 -\n[[Board 2]]\n* * *\n3\n2 0 2\n4 4 1024\n8 0 0\n====="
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
            2/2 2/2 2/2 2                 => line 4: a row too many for the board of size 2 above
            3 2 2 2 4                     => line 1: a board of size 3 on one line is cut off after 4 of its 9 cells
            2,,,4/,,,/,,,/,,4,8           => line 1: a blank cell; write 0 for an empty one
            2\t4/\t4\t8                   => line 2: a blank cell
            2/2;;4/4;8                    => line 2: a blank cell
            2 2/2 2/2                     => line 3: a stray number, 2, after a board that has no size line
            2/2 2/2 2/0                   => line 4: a stray number, 0, that is not the size of a board below it
            2/36/2 2/2 2                  => line 2: a short row: expected 2 cells, found 1
            2 2 0 0 4 4 0 0 8             => line 1: 9 numbers on one line; if they are a board, put 3 first
            [2,0,0,0,0,2,0,0,0,0,2,0,0,0,0,2,0,0,0,0,2,0,0,0,0] => line 1: 25 numbers on one line; if they are a board, put 5 first
            [[2,0,0,0,0],[2,0,0,0,0]]     => line 1: a list with rows of 5 cells needs 5 rows, not 2
            [[2,0],/[0,2],/[2,2],/[4,4]]  => line 3: a list with rows of 2 cells needs 2 rows, not more
            [[2,0],/[0]]                  => line 2: a short row: expected 2 cells, found 1
            [[2,0],/[0,2                  => line 1: the list that starts here is cut off
            [[2,0],4,[0,2]]               => line 1: the number 4 stands between the rows
            [[0]*2]*2                     => line 1: '*2' is not a size or a tile
            [[[2,0],[0,2]],[[nan,0],[0,2]]] => line 1: 'nan' is not a size or a tile
            3/[[2,0],[0,2]]               => line 1: size 3 does not fit the list of 2 rows
            [[2 0 ... 0 2]/ [0 0 ... 0 0]] => line 1: '...' leaves cells out
            [[[2 0]/[0 2]]//...//[[2 0]/[0 2]]] => line 4: '...' leaves cells out
            {'cells':[[{'at':{'row':0},'value':2},null]]} => line 1: expected a board, found ''cells':'; a board is rows
            [2 0 2/4 4 4]/[2 0 2/4 4 4]   => line 2: the board is cut off after 2 of its 3 rows
            2 0 2/4 4 4/-----/2 0 2/4 4 4 => line 2: the board is cut off after 2 of its 3 rows
            - - -/2 0 2/4 4 4             => line 3: the board is cut off after 2 of its 3 rows
            2 0/- -/0 2                   => line 2: this could be an empty row or decoration
            - -/2 4/4 2                   => line 1: this could be an empty row or decoration
            |2|-|/|-|-|/|-|4|             => line 2: this could be an empty row or decoration
            +-+-+/| | |/|2| |/+-+-+/| | |/| |4|/+-+-+ => line 2: this could be an empty row or decoration
            |2| |/|0|4|                   => line 2: some empty cells are blank and some are not
            - - -2/2 2 2/2 2 2            => line 1: '-2' is not a size or a tile
            2,2,2,/4,4,4,/8,8,8,/,,,      => line 1: this could be a 3x3 board or a larger one with blank edges
            ,,,/,2,2,/,4,4,/,,,           => line 2: this could be a 2x2 board or a larger one with blank edges
            2,0,/4,4,/8,0,                => line 3: the board is cut off after 1 of its 2 rows; if a blank at the edge
            [[2,0],[0,2]] 3               => line 1: a stray number, 3,
                        +---+                         => line 1: no board, only rules
            2 2/4 4//NaN 4/2 NaN//8 8/2 2 => line 5: 'NaN' is not a size or a tile
            2 2 2 2 2/2 NaN NaN NaN 4     => line 2: 'NaN' is not a size or a tile
            2,2/4,4//,/,//8,8/2,2         => line 7: the blank rows above could be an empty board
            1/2/[[2,0],[0,2]]             => line 3: the numbers above could be a 1x1 board, or a count
            {/'b': [[2]],/'m': [/1,/2/]/} => line 4: numbers inside a JSON object are a board only as a nested list
            2,0;4,0/2,0;8,0//2,0;2,0/0,0;16,0 => line 1: a comma here may be a decimal mark
            2,0 4,0/2,0 8,0//2,0 2,0/0,0 16,0 => line 1: a comma here may be a decimal mark

            65                            => line 1: size 65 is not in 1 to 64
            0                             => line 1: size 0 is not in 1 to 64
            2 0 0 0 0/2 0 0 0 0/2 0 0 0 0/2 0 0 0 0/2 0 0 0 0 => line 1: this could be one 5x5 grid or a board per line
            """)
    void namesTheLineAndTheCause(String text, String message) {
        assertThatThrownBy(() -> read(text.replace("/", "\r\n")))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("in, " + message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Größe 4", "Nº 1", "№\u00a01", "#1", "•\u00a01", "•\u00a02", "– 1 –", "§\u00a04"})
    void passesOverATitleWithSignsBeyondAscii(String title) {
        assertThat(read((title + "\n" + BOARD).repeat(2))).containsExactly(BOARD, BOARD);
    }

    @Test
    void readsABulletAndATileAsARowWhereOneFits() {
        assertThat(read("•\u00a02\n4\u00a08")).containsExactly(Board.parse("2 0 2 4 8"));
        assertThatThrownBy(() -> read("2\n2 4\n8 8\n•\u00a02")).hasMessageContaining("a row too many");
    }

    @Test
    void refusesBinaryDataAndEndlessFields() {
        assertThatThrownBy(() -> read("2\n\0")).hasMessage("in, line 2: binary data, not text");
        assertThatThrownBy(() -> read("2\n\1")).hasMessage("in, line 2: binary data, not text");
        assertThatThrownBy(() -> read("7".repeat(300))).hasMessageContaining("longer than 200 characters");
    }

    @Test
    void tellsAGridFromABoardOnOneLine() {
        assertThat(read("2 4 4 8 8")).containsExactly(Board.of(new long[][] {{4, 4}, {8, 8}}));
        assertThat(read("1 | 2\n-----\n1 | 4")).hasSize(2);
        assertThat(read("1.\n2 4 4 8 8\n2.\n2 4 4 8 8\n* * *\n2 4 4 8 8")).hasSize(3);
        assertThat(read("2 4 4 8 8\n" + "0 0 0 0 0\n".repeat(4)).get(0).size()).isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            - - -/2 - 2/- - -                       => 3 0 0 0 2 0 2 0 0 0
            - - -/2 4 2/4 2 4                       => 3 0 0 0 2 4 2 4 2 4
            - - -/2 0 2/0 0 0/4 0 0/- - -           => 3 2 0 2 0 0 0 4 0 0
            - - - - -/2 -/- 4/- - - - -             => 2 2 0 0 4
            |2|0|/|-|-|/|0|4|                       => 2 2 0 0 4
            |2||4|/||||/||8||                       => 3 2 0 4 0 0 0 0 8 0
            ||2||0||/||0||4||                       => 2 2 0 0 4
            |  |  |/|--|--|/| 2|  |                 => 2 0 0 2 0
            +-+/| | | |/|2|0|2|/+-+/| | | |/|0|4|0|/+-+/| | | |/|8|0|0|/+-+ => 3 2 0 2 0 4 0 8 0 0
            2,2,2,/4,4,4,/8,8,8,                    => 3 2 2 2 4 4 4 8 8 8
            2,2,0,/4,4,4,/8,8,8,/,,,                => 3 2 2 0 4 4 4 8 8 8
            |  |  |/|-|-|/| 2|  |/|  | 4|           => 2 2 0 0 4
            |a|b|/|-|-|/|-|-|/|-|4|                 => 2 0 0 0 4
            | 2 || 4 |/| 0 || 4 |                   => 2 2 4 0 4
            2 | 2 4 | | 8 4 |                       => 2 2 4 8 4
            [2][2][ ]/[4][4][ ]/[ ][ ][ ]           => 3 2 2 0 4 4 0 0 0 0
            1/-                                     => 1 0
            [[2]]                                   => 1 2
            """)
    void tellsEmptyCellsFromDecoration(String text, String board) {
        assertThat(read(text.replace('/', '\n'))).containsExactly(Board.parse(board));
    }

    @Test
    void refusesASpreadsheetsErrorOnItsOwnLine() {
        assertThatThrownBy(() -> read("2,#DIV/0!\n4,4\n"))
                .hasMessage("in, line 1: '#DIV/0!' is a spreadsheet's error, not a tile");
    }

    @Test
    void refusesBlankEdgesBeforeItAnswersOrAsSoonAsTheyArrive() {
        String corner = "2,2,2,\n4,4,4,\n8,8,8,\n";
        assertThatThrownBy(() -> new BoardReader(new StringReader(corner + ",,,\n"), "in").next())
                .hasMessageContaining("blank edges");
        assertThatThrownBy(() -> read(corner + "\n".repeat(10_000) + ",,,\n")).hasMessageContaining("blank edges");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 4 2\n4 2 4\n2 4 2", "2 * 2\n4 2 4\n2 4 *", "2 0 2\n4 2 4\n2 4 0", "2 4\n4 2"})
    void passesOverStarsThatBlankLinesSetOff(String grid) {
        assertThat(read(grid + "\n\n* * *\n\n" + grid)).containsExactly(Board.parse(grid), Board.parse(grid));
    }

    @Test
    void readsListsAmongOtherBoards() {
        String list = "[[2,0,2],[4,4,1024],[8,0,0]]\n";
        assertThat(read(list + BOARD + list)).containsExactly(BOARD, BOARD, BOARD);
        assertThat(read(list + "2 0 2\n4 4 1024\n8 0 0\n" + list)).containsExactly(BOARD, BOARD, BOARD);
    }

    @Test
    void readsAListOfBoardsOnOneVeryLongLine() {
        String text = "[" + "[[2,0,2],[4,4,1024],[8,0,0]],".repeat(5000) + "]";
        assertThat(read(text)).hasSize(5000).containsOnly(BOARD);
    }

    @Property(tries = 60, seed = "1")
    void readsBackWhatItWrote(@ForAll @IntRange(min = 1, max = 64) int size, @ForAll long seed) {
        List<Board> boards = Workload.UNIFORM.boards(size, seed).limit(3).toList();
        String text = boards.stream().map(Board::toString).collect(Collectors.joining());
        assertThat(read(text)).isEqualTo(boards);
        assertThat(read(text.replace('\n', ' '))).isEqualTo(boards);
    }

    @Property(tries = 3000, seed = "2")
    void textThatHasLostOneCellIsRefused(@ForAll long seed) {
        Random random = new Random(seed);
        String text = Workload.UNIFORM
                .boards(2 + random.nextInt(4), seed)
                .limit(3)
                .map(Board::toString)
                .collect(Collectors.joining());
        List<MatchResult> cells =
                Pattern.compile(" \\d+").matcher(text).results().toList();
        MatchResult lost = cells.get(random.nextInt(cells.size()));
        assertThatThrownBy(() -> read(text.substring(0, lost.start()) + text.substring(lost.end())))
                .hasMessageStartingWith(
                        "in, line " + text.substring(0, lost.start()).lines().count() + ": a short row");
    }

    @Property(tries = 3000, seed = "2")
    void mangledTextNeverThrowsAnythingButOneClearLine(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(BOARD + "Two\n2 2 4 8 16\n[[2,0],\n[4,4]]\n2\n|2| |\n+-+-+\n| | |\n");
        for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
            int at = random.nextInt(BOARD.toString().length(), text.length());
            String junk = "\n\r ,#-.x|[]0123468\0\u00e9\"";
            String insert = random.nextBoolean() ? "" : "" + junk.charAt(random.nextInt(junk.length()));
            text.replace(at, at + random.nextInt(random.nextInt(9) + 1), insert);
        }
        try {
            assertThat(read(text.toString())).startsWith(BOARD);
        } catch (BadInputException refusal) {
            assertThat(refusal.getMessage()).matches("in, line \\d+: .+");
        }
    }
}
