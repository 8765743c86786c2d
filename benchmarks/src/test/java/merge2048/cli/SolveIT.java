package merge2048.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.board.Workload;
import merge2048.cli.Jar.Outcome;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.process.Jvm;
import merge2048.results.Fixtures;
import merge2048.search.Search;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolveIT {
    private static final String SAMPLE = "3\n2 2 2\n4 4 4\n8 8 8\n";

    @TempDir
    Path folder;

    @Test
    void printsTheAnswerAndNothingElse() throws Exception {
        assertThat(new Jar(folder).run("solve", SAMPLE + "2 1073741824 1073741824 1073741824 1073741824"))
                .isEqualTo(new Outcome(0, "16\n4294967296\n", ""));
        assertThat(new Jar(folder).run("move right --kernel vector", SAMPLE))
                .isEqualTo(new Outcome(0, "3\n0 2 4\n0 4 8\n0 8 16\n", ""));
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void answersWhileTheInputIsStillOpen() throws Exception {
        Process solve = new Jar(folder).command("solve").start();
        try (Writer typist = solve.outputWriter()) {
            typist.append(SAMPLE).flush();
            assertThat(solve.inputReader().readLine()).isEqualTo("16");
        }
        assertThat(solve.waitFor()).isZero();
    }

    @Test
    void boardsPrintsTheWorkloadAndKernelsListsThemAll() throws Exception {
        Jar jar = new Jar(folder);
        String drawn =
                Workload.SPARSE.boards(5, 7).limit(3).map(Board::toString).collect(Collectors.joining());
        assertThat(jar.run("boards --size 5 --count 3 --workload sparse --seed 7"))
                .isEqualTo(new Outcome(0, drawn, ""));
        assertThat(jar.run("kernels").out())
                .contains(Kernels.all().stream().map(MergeKernel::idea).toList());
    }

    @Test
    void showsAShortestWay() throws Exception {
        assertThat(new Jar(folder).run("solve --show-moves", "2\n4 4\n0 8\n").out())
                .isEqualTo("16\n# move 1: left\n2\n8 0\n8 0\n# move 2: up\n2\n16 0\n0 0\n");
    }

    @Test
    void refusesInOneLine() throws Exception {
        assertThat(new Jar(folder).run("solve", SAMPLE + "1\n3\n"))
                .isEqualTo(new Outcome(
                        2, "16\n", "error: standard input, line 6: tile 3 is not 0 or a power of two from 2 up\n"));
        assertThat(new Jar(folder)
                        .run("solve --kernel table", "2\n32768 32768\n0 0\n")
                        .err())
                .isEqualTo(
                        "error: standard input, board 1: kernel table holds tiles up to 32768, and this board may reach 65536\n");
    }

    @Test
    void aRefusedBoardGetsNoAnswer() throws Exception {
        assertThat(new Jar(folder).run("solve", SAMPLE + "2\n2 4\n4 2\n32 32\n"))
                .isEqualTo(new Outcome(
                        2, "16\n", "error: standard input, line 8: a row too many for the board of size 2 above\n"));
    }

    @Test
    void warnsOnceOfAKernelThatBreaksTheRules() throws Exception {
        Files.writeString(folder.resolve("Idle.java"), """
                class Idle implements merge2048.kernel.GridKernel {
                    public void move(int[][] tiles, merge2048.board.Direction direction) {}
                }
                """);
        assertThat(new Jar(folder).run("solve --kernel-path Idle.java", SAMPLE + SAMPLE))
                .isEqualTo(new Outcome(
                        0, "8\n8\n", "warning: kernel Idle breaks the rules on the first board; verify shows how\n"));
    }

    @Test
    @Tag("slow")
    void standardInputHasTheLimitOfAFile() throws Exception {
        String full = SAMPLE + "#".repeat((64 << 20) - SAMPLE.length());
        assertThat(new Jar(folder).run("solve", full)).isEqualTo(new Outcome(0, "16\n", ""));
        assertThat(new Jar(folder).run("solve", full + "#").err())
                .isEqualTo("error: standard input: larger than the limit of 64 MiB\n");
    }

    /** This much work goes to a second JVM, for the vector module, and to several threads. */
    @Test
    @Tag("slow")
    void streamsAHundredThousandBoardsInASmallHeap() throws Exception {
        assertThat(new Jar(folder, "-Xmx16m", Jar.FULL_JIT).run("solve --depth 8", SAMPLE.repeat(100_000)))
                .isEqualTo(new Outcome(0, "16\n".repeat(100_000), ""));
    }

    @Test
    @Tag("slow")
    void anyNumberOfThreadsGivesTheAnswersInOrderAndThenTheError() throws Exception {
        List<Board> boards = Stream.of(Workload.values())
                .flatMap(workload -> workload.boards(12, 1).limit(60))
                .toList();
        String input = boards.stream().map(Board::toString).collect(Collectors.joining()) + "1\n3\n";
        String answers = boards.stream()
                .map(board -> Search.PRUNED.solve(Kernels.named("swar"), board, 10) + "\n")
                .collect(Collectors.joining());
        for (int threads : new int[] {1, 3}) {
            assertThat(new Jar(folder).run("solve --depth 10 --threads " + threads, input))
                    .isEqualTo(new Outcome(
                            2,
                            answers,
                            "error: standard input, line 3122: tile 3 is not 0 or a power of two from 2 up\n"));
        }
    }

    /** With enough work for a second JVM and for threads; and in plain commands. */
    @ParameterizedTest
    @ValueSource(strings = {"solve --depth 10 many.txt", "move up many.txt", "kernels", "compare many.csv", "-lp"})
    @Tag("slow")
    void aClosedPipeEndsACommandQuietly(String args) throws Exception {
        Files.writeString(folder.resolve("many.txt"), SAMPLE.repeat(100_000));
        Files.writeString(folder.resolve("many.csv"), Fixtures.STOCK);
        Jar jar = new Jar(folder, Jar.FULL_JIT);
        Process process = jar.command(args).start();
        process.getInputStream().close();
        assertThat(process.getErrorStream()).isEmpty();
        assertThat(process.waitFor()).isEqualTo(141);
        assertThat(jar.leftovers()).isEmpty();
    }

    @Test
    @Tag("slow")
    void theLimitOnAFileIsNotOneOnAllFiles() throws Exception {
        Files.writeString(
                folder.resolve("big.txt"), SAMPLE + ("#" + " ".repeat(1022) + "\n").repeat(33 << 10) + SAMPLE);
        assertThat(new Jar(folder, Jar.FULL_JIT).run("solve big.txt big.txt"))
                .isEqualTo(new Outcome(0, "16\n".repeat(4), ""));
    }

    @Test
    @Tag("slow")
    void withoutTheOptimisingCompilerNoJvmIsStartedForVector() throws Exception {
        Files.writeString(folder.resolve("many.txt"), SAMPLE.repeat(100_000));
        for (int level : new int[] {1, 4}) {
            Process solve = new Jar(folder, "-XX:TieredStopAtLevel=" + level)
                    .command("solve --depth 10 many.txt -")
                    .start();
            assertThat(solve.inputReader().readLine()).isEqualTo("16");
            assertThat(solve.children()).hasSize(level == 4 ? 1 : 0);
            solve.destroy();
            solve.waitFor();
        }
    }

    @Test
    @Tag("slow")
    void reachesDepthTwelveInASmallHeap() throws Exception {
        Board board = Workload.UNIFORM.boards(20, 1).findFirst().orElseThrow();
        assertThat(new Jar(folder, "-Xmx32m").run("solve --depth 12", board.toString()))
                .isEqualTo(new Outcome(0, Search.DFS.solve(Kernels.named("swar"), board, 12) + "\n", ""));
    }

    @Test
    @Tag("slow")
    void theManualsClassArchiveLeavesTheAnswersAloneOnceTheJarIsRebuilt() throws Exception {
        Path copy = Files.copy(Jar.ROOT.resolve("benchmarks.jar"), folder.resolve("benchmarks.jar"));
        Files.writeString(folder.resolve("boards.txt"), SAMPLE);
        List<String> recipe = Files.readAllLines(Jar.ROOT.resolve("docs/commands.md")).stream()
                .filter(line -> line.contains("solve.jsa"))
                .toList();
        assertThat(recipe).hasSize(2);
        for (String line : recipe) {
            List<String> words =
                    new ArrayList<>(List.of(line.replaceFirst(" *#.*", "").split(" ")));
            words.set(0, Jvm.launcher());
            assertThat(new Jar(folder)
                            .start(new ProcessBuilder(words).directory(folder.toFile()), "")
                            .await()
                            .out())
                    .isEqualTo("16\n");
            assertThat(copy.toFile().setLastModified(1000)).isTrue();
        }
    }

    @Test
    void helpFitsAScreen() throws Exception {
        assertThat(new Jar(folder).run("--help").out().lines())
                .hasSizeBetween(10, 32)
                .anyMatch(line -> line.matches(" +LookaheadBenchmark +A game's AI.*"))
                .allMatch(line -> line.length() <= 80);
    }

    @Test
    @Tag("slow")
    @EnabledOnOs(OS.LINUX)
    void aFolderThatTheLocaleCannotNameGetsOneLine() throws Exception {
        Jar jar = new Jar(folder);
        ProcessBuilder run = jar.command("-f 1");
        String enter =
                "d=$(printf '\\303\\274'); mkdir $d; cd $d; LC_ALL=C \"$@\"; exit=$?; cd ..; rmdir $d; exit $exit";
        run.command().addAll(0, List.of("sh", "-c", enter, "sh"));
        Jar.Outcome outcome = jar.start(run, "").await();
        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.err())
                .startsWith("error: Java cannot read the name of the current folder")
                .hasLineCount(1);
    }
}
