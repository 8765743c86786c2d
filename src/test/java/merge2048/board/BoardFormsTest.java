package merge2048.board;

import static java.util.stream.Collectors.joining;
import static merge2048.board.BoardReaderTest.read;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Writes random boards in each form that people use, and reads them back. */
class BoardFormsTest {
    private static final int[] SIZES = {2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 10, 17};

    /** How a board is written, and what stands before, between and after several of them. */
    record Form(Function<long[][], String> writer, String before, String between, String after) {
        String write(List<long[][]> boards) {
            return boards.stream().map(writer).collect(joining(between, before, after));
        }
    }

    static Stream<Named<Form>> forms() {
        return Stream.of(
                form("size and rows", b -> b.length + "\n" + rows(b, "0", "%s", " ", "%s", "\n")),
                form("Java's deepToString", Arrays::deepToString),
                form("Python's pprint", b -> "[" + rows(b, "None", "%s", ", ", "[%s]", ",\n ") + "]"),
                form("Python's tuples", b -> "board = (" + rows(b, "0", "%s", ", ", "(%s)", ", ") + ")"),
                form("Python's strings", b -> "[" + rows(b, "", "'%s'", ", ", "[%s]", ", ") + "]"),
                form("NumPy's scalars", b -> "[" + rows(b, "0", "np.int64(%s)", ", ", "[%s]", ", ") + "]"),
                form("NumPy's print", b -> wrap("[" + rows(b, "0", "%5s.", " ", "[%s]", "\n ") + "]")),
                form(
                        "NumPy's repr",
                        b -> wrap("array([" + rows(b, "0", "%5s", ", ", "[%s]", ",\n") + "], dtype=int32)")),
                form("Java's braces", b -> "int[][] b = {\n" + rows(b, "0", "%sL", ", ", "  {%s},", "\n") + "\n};"),
                form("rows in braces", b -> rows(b, "0", "%s", ", ", "{%s}", ",\n")),
                form("MATLAB", b -> "[" + rows(b, "0", "%s", " ", "%s", "; ") + "]"),
                list("JSON", b -> "[" + rows(b, "0", "%s", ",", "[%s]", ",") + "]", ","),
                list("JSON's strings", b -> "[" + rows(b, "", "\"%s\"", ",", "[%s]", ",") + "]", ","),
                list("pretty JSON", b -> "[\n" + rows(b, "null", "  %s", ",\n", " [\n%s\n ]", ",\n") + "\n]", ",\n"),
                list("JSON's objects", b -> "{\"id\":7,\"board\":" + Arrays.deepToString(b) + ",\"score\":16}", ","),
                form("dashes", b -> b.length + "\n" + rows(b, "-", "%5s", " ", "%s", "\n")),
                form("dots", b -> b.length + "\n" + rows(b, ".", "%s", "\t", "%s", "\n")),
                form("underscores", b -> rows(b, "_", "%s", "|", "|%s|", "\n")),
                form("a frame", b -> table(b, "0", "|", "-------", "", "-------")),
                form("ASCII with blanks", b -> table(b, "", "|", "+------", "+------", "+------")),
                form("ASCII with dashes", b -> table(b, "-", "|", "+======", "|------", "+======")),
                form("box characters", b -> table(b, "", "│", "┬──────", "┼──────", "┴──────")),
                form("double box characters", b -> table(b, "·", "║", "╦══════", "", "╩══════")),
                form("Markdown with a row for a header", b -> markdown(b, "0").replaceFirst("\n", "\n" + dashes(b))),
                form("Markdown with names", b -> "| col ".repeat(b.length) + "|\n" + dashes(b) + markdown(b, "")),
                form(
                        "Markdown with a blank header",
                        b -> "|  ".repeat(b.length) + "|\n" + dashes(b) + markdown(b, "")));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void readsBackWhatWasWritten(Form form) {
        Random random = new Random(1);
        for (int trial = 0; trial < 40; trial++) {
            List<long[][]> boards = new ArrayList<>();
            for (int count = 1 + trial % 3; count > 0; count--) {
                boards.add(randomTiles(random, trial == 0 ? Board.MAX_SIZE : SIZES[random.nextInt(SIZES.length)]));
            }
            String text = form.write(boards);
            assertThat(read(text))
                    .as(text)
                    .isEqualTo(boards.stream().map(Board::of).toList());
        }
    }

    /** Ways in which one board of a file may be spoilt. Each leaves no doubt about the boards that were meant. */
    static Stream<Named<UnaryOperator<String>>> nearMisses() {
        return Stream.of(
                Named.of("NaN for empty cells", text -> text.replaceAll("(?<![\\w.])0\\b", "NaN")),
                Named.of("a word for every cell", text -> text.replaceAll("\\b\\d+\\b", "empty")),
                Named.of(
                        "decimal commas",
                        text -> text.contains("{")
                                ? text
                                : text.replace(",", ";").replaceAll("\\b\\d+\\b", "$0,0")),
                Named.of("blanks between commas", text -> text.replaceAll("\\b0(?=,)|(?<=,)0\\b", "")),
                Named.of("a typing mistake", text -> text.replaceFirst("(?s)(.*\\d)", "$1o")),
                Named.of("a stray number below", text -> text + "\n7"),
                Named.of("a row of stars below", text -> text + "\n\n* * *"));
    }

    @ParameterizedTest
    @MethodSource("nearMisses")
    void readsANearMissRightOrNotAtAll(UnaryOperator<String> spoil) {
        Random random = new Random(2);
        Stream<Form> plain = Stream.of(" ", ",", "\t")
                .map(gap -> new Form(b -> rows(b, "0", "%s", gap, "%s", "\n"), "", "\n\n", "\n"));
        Stream.concat(plain, forms().map(Named::getPayload)).forEach(form -> {
            for (int size = 2; size <= 5; size++) {
                List<long[][]> boards =
                        List.of(randomTiles(random, 4), randomTiles(random, size), randomTiles(random, size));
                Function<long[][], String> writer =
                        b -> b == boards.get(1) ? spoil.apply(form.writer.apply(b)) : form.writer.apply(b);
                String text = new Form(writer, form.before, form.between, form.after).write(boards);
                try {
                    assertThat(read(text))
                            .as(text)
                            .isEqualTo(boards.stream().map(Board::of).toList());
                } catch (BadInputException refusal) {
                    assertThat(refusal.getMessage()).matches("in, line \\d+: .+");
                }
            }
        });
    }

    @ParameterizedTest
    @MethodSource("forms")
    void answersBeforeMoreInputArrives(Form form) {
        long[][] tiles = {{2, 0, 2}, {0, 0, 0}, {8, 8, 8}};
        Reader typist = new StringReader(form.write(List.<long[][]>of(tiles))) {
            private boolean typed;

            @Override
            public boolean ready() {
                return !typed;
            }

            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                assertThat(typed).as("read past the board").isFalse();
                typed = true;
                return super.read(buffer, offset, length);
            }
        };
        assertThat(new BoardReader(typist, "in").next()).isEqualTo(Board.of(tiles));
    }

    /** From empty to full, often with a 2 at the start of each row, where it looks like a size. */
    private static long[][] randomTiles(Random random, int size) {
        int filled = random.nextInt(5);
        boolean twos = random.nextInt(4) == 0;
        long[][] tiles = new long[size][size];
        for (long[] row : tiles) {
            Arrays.setAll(row, column -> random.nextInt(4) < filled ? 2L << random.nextInt(14) : 0);
            row[0] = twos ? 2 : row[0];
        }
        return tiles;
    }

    private static Named<Form> form(String name, Function<long[][], String> writer) {
        return Named.of(name, new Form(writer, "", "\n\n", "\n"));
    }

    private static Named<Form> list(String name, Function<long[][], String> writer, String between) {
        return Named.of(name, new Form(writer, "[", between, "]\n"));
    }

    private static String rows(long[][] tiles, String empty, String cell, String gap, String row, String rowGap) {
        return Arrays.stream(tiles)
                .map(cells -> Arrays.stream(cells)
                        .mapToObj(tile -> String.format(cell, tile == 0 ? empty : Long.toString(tile)))
                        .collect(joining(gap)))
                .map(cells -> String.format(row, cells))
                .collect(joining(rowGap));
    }

    private static String table(long[][] tiles, String empty, String bar, String top, String middle, String bottom) {
        String between = middle.isEmpty() ? "\n" : "\n" + middle.repeat(tiles.length) + "\n";
        return String.join(
                "\n",
                top.repeat(tiles.length),
                rows(tiles, empty, "%5s ", bar, bar + "%s" + bar, between),
                bottom.repeat(tiles.length));
    }

    private static String markdown(long[][] tiles, String empty) {
        return rows(tiles, empty, "%s", " | ", "| %s |", "\n");
    }

    private static String dashes(long[][] tiles) {
        return "|:---".repeat(tiles.length) + "|\n";
    }

    private static String wrap(String text) {
        return text.replaceAll("(.{60}\\S*) ", "$1\n  ");
    }
}
