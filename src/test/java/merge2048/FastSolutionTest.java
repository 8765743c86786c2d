package merge2048;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import merge2048.board.Board;
import merge2048.board.Workload;
import merge2048.kernel.Kernels;
import merge2048.search.Search;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Compiles docs/FastSolution.java as a judge would, and holds its answers to the library's. */
class FastSolutionTest {
    private static final Path SOURCE = Path.of("../docs/FastSolution.java");

    @TempDir
    static Path classes;

    @BeforeAll
    static void compileForJava8() throws Exception {
        Path main = Files.copy(SOURCE, classes.resolve("Main.java"));
        StringWriter said = new StringWriter();
        PrintWriter out = new PrintWriter(said);
        int exit = ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(out, out, "--release", "8", "-encoding", "US-ASCII", "-proc:none", main.toString());
        assertThat(exit).as(said.toString()).isZero();
    }

    private static void assertAgrees(List<Board> boards, int depth) throws Exception {
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()}, null)) {
            Class<?> main = loader.loadClass("Main");
            Constructor<?> create = main.getDeclaredConstructor();
            Method solve = main.getDeclaredMethod("solve", int.class, int[].class, int.class);
            create.setAccessible(true);
            solve.setAccessible(true);
            for (Board board : boards) {
                int size = board.size();
                int[] tiles = new int[size * size];
                Arrays.setAll(tiles, cell -> (int) board.tile(cell / size, cell % size));
                assertThat(solve.invoke(create.newInstance(), size, tiles, depth))
                        .as("depth %s of %s", depth, board)
                        .isEqualTo(Search.PRUNED.solve(Kernels.named("swar"), board, depth));
            }
        }
    }

    /** Fewer of the large ones, which take long. */
    private static List<Board> everySize(Workload workload, int cellsOfEach) {
        return IntStream.rangeClosed(1, 20)
                .boxed()
                .flatMap(size -> workload.boards(size, size).limit(1 + cellsOfEach / (size * size)))
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    @Tag("slow")
    void agreesWithTheLibraryAtBothDepths(Workload workload) throws Exception {
        assertAgrees(everySize(workload, 2000), 5);
        assertAgrees(everySize(workload, 800), 10);
    }

    @Test
    void takesAnEmptyBoardAndTheLargestTiles() throws Exception {
        int top = 1 << 30;
        List<Board> boards = List.of(Board.of(new int[3][3]), Board.of(new int[][] {{top, top}, {top, top}}));
        for (int depth : new int[] {0, 1, 5, 10}) {
            assertAgrees(boards, depth);
        }
    }

    @Test
    void answersAsAProcess() throws Exception {
        Path input = Files.writeString(classes.resolve("input.txt"), "4\r\n2 2 2 2 \r\n4 4 4 4\r\n8 8 8 8\r\n2 4 2 16");
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Process run = new ProcessBuilder(java.toString(), "-cp", classes.toString(), "Main")
                .redirectInput(input.toFile())
                .start();
        assertThat(run.inputReader().lines()).containsExactly("64");
        assertThat(run.waitFor()).isZero();
    }

    @Test
    void staysShortEnoughToRead() throws Exception {
        assertThat(Files.readAllLines(SOURCE)).hasSizeLessThanOrEqualTo(200);
    }
}
