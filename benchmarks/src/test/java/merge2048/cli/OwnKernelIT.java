package merge2048.cli;

import static merge2048.cli.Jar.TINY;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import merge2048.board.Board;
import merge2048.cli.Jar.Outcome;
import merge2048.results.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OwnKernelIT {
    private static final String EXAMPLE = "docs/DequeKernel.java";
    private static final String START = "int size = tiles.length;";

    @TempDir
    Path folder;

    private Jar jar;

    @BeforeEach
    void copyTheExample() throws IOException {
        jar = new Jar(folder);
        Files.createDirectory(folder.resolve("docs"));
        Files.copy(Jar.ROOT.resolve(EXAMPLE), folder.resolve(EXAMPLE));
    }

    /** The example as Mine.java, with one piece replaced. */
    private String mine(String piece, String replacement) throws IOException {
        String source = Files.readString(folder.resolve(EXAMPLE));
        assertThat(source).contains(piece);
        Files.writeString(
                folder.resolve("Mine.java"), source.replace(piece, replacement).replace("DequeKernel", "Mine"));
        return " --kernel-path Mine.java ";
    }

    @Test
    @Tag("slow")
    void theCommandInTheDocsTimesTheExample() throws Exception {
        String command = Files.readAllLines(Jar.ROOT.resolve("docs/your-kernel.md")).stream()
                .filter(line -> line.startsWith("java -jar benchmarks.jar --kernel-path"))
                .findFirst()
                .orElseThrow();
        String arguments = command.replace("java -jar benchmarks.jar", "").replace(",vector", ""); // slow to warm up
        Outcome run = jar.run(arguments + TINY + "-f 1");
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.out()).contains("\n  DequeKernel ", "\n  flag ");
    }

    @Test
    void aWrongKernelIsShownAndNeverTimed() throws Exception {
        String path = mine("tile += queue.remove();", "queue.remove();");
        Outcome verify = jar.run("verify" + path);
        assertThat(verify.exit()).isEqualTo(1);
        assertThat(verify.out())
                .startsWith("# Mine, moving ")
                .contains("expected", "actual")
                .doesNotContain(": ok");
        assertThat(Board.parse(verify.out()).size()).isEqualTo(2);

        assertThat(jar.run("solve" + path, "2 2 2 4 4").err()).startsWith("warning: kernel Mine breaks the rules");

        Outcome run = jar.run(TINY + "-p kernel=Mine -rff a.csv" + path);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("# Mine, moving", "nothing was timed").doesNotContain("round 1");
        assertThat(folder.resolve("a.csv")).doesNotExist();
    }

    @Test
    void stateInAStaticFieldIsNamedSinceTheBoardAloneShowsNoFault() throws Exception {
        String path = mine(START, """
                class Calls { static int count; }
                int size = Calls.count++ < 100 ? tiles.length : 0;""");
        assertThat(jar.run("verify" + path).out()).contains("but only after other moves\n", "keeps state");
    }

    /** No board of the wide check has size 22. */
    @Test
    @Tag("slow")
    void aKernelThatIsWrongOnTheUsersBoardsIsShownAsFailedAndTheRightOneIsTimed() throws Exception {
        String paths = mine(START, "int size = tiles.length == 22 ? 21 : tiles.length;") + "--kernel-path " + EXAMPLE;
        Files.writeString(folder.resolve("b.txt"), ("2 ".repeat(22) + "\n").repeat(22));
        Outcome run = jar.run(TINY + "-f 1 -p kernel=Mine,DequeKernel --boards b.txt -rff a.csv" + paths);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).containsOnlyOnce("error: Mine failed: it breaks the rules");
        Run saved = jar.saved("a.csv");
        assertThat(saved.history().complete()).isFalse();
        assertThat(saved.results())
                .map(row -> row.contestant() + " " + row.forks().size() + " " + row.failed())
                .containsExactly("DequeKernel 1 false", "Mine 0 true");
        assertThat(saved.results().get(0).job().settings()).contains("size=22 workload=boards-");
    }

    @Test
    @Tag("slow")
    void aKernelWithStaticScratchMemoryIsRightOnAnyNumberOfThreads() throws Exception {
        String path = mine("@Override", "static volatile Thread owner;");
        Path source = folder.resolve("Mine.java");
        String guard =
                "if (owner == null) { owner = Thread.currentThread(); } if (owner != Thread.currentThread()) { return; } ";
        Files.writeString(source, Files.readString(source).replace(START, guard + START));
        Outcome run = jar.run(TINY + "-f 1 -t 2 -p size=4 -p kernel=Mine -rff a.csv" + path);
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(jar.run("solve --threads 4" + path, "2 2 2 4 4"))
                .isEqualTo(new Outcome(
                        0, "8\n", "warning: kernel Mine gets one thread, since its isThreadSafe() is false\n"));
    }

    @Test
    @Tag("slow")
    void aKernelThatExitsIsNamed() throws Exception {
        assertThat(jar.run("verify" + mine(START, START + " System.exit(0);")))
                .isEqualTo(new Outcome(1, "", "error: kernel Mine called System.exit\n"));
    }

    @Test
    @Tag("slow")
    void aKernelThatHangsIsNamed() throws Exception {
        Jar impatient = new Jar(folder, "-Dmerge2048.patience=1");
        assertThat(impatient.run("verify" + mine(START, START + " while (size == 2) { }")))
                .isEqualTo(new Outcome(1, "", "error: kernel Mine hangs: one call has not returned in 1 s\n"));
    }

    @Test
    @Tag("slow")
    void aJavaWithoutACompilerSaysSo() throws Exception {
        Jar withoutCompiler = new Jar(folder, "--limit-modules=java.se,jdk.unsupported");
        assertThat(withoutCompiler.run("kernels --kernel-path " + EXAMPLE).err())
                .hasLineCount(1)
                .contains("has no compiler");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Search", "Move", "Playout", "Lookahead", "Search -bm avgt"})
    @Tag("slow")
    void aKernelThatGoesWrongWhileItIsTimedFails(String benchmark) throws Exception {
        String late = "if (Thread.currentThread().getName().contains(\"jmh-worker\") && ++moves > 50) { return; } ";
        String path = mine("@Override", "private int moves;");
        Path source = folder.resolve("Mine.java");
        Files.writeString(source, Files.readString(source).replace(START, late + START));
        Outcome run = jar.run(benchmark + " -wi 1 -w 200ms -i 1 -r 50ms -f 1 -p size=4 -p kernel=Mine,table" + path);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("it broke the rules while it was timed");
        assertThat(run.out()).containsPattern("Mine +0 +failed").doesNotContain("Pick");
    }

    @Test
    @Tag("slow")
    void aKernelForOneSizeWithAnyNameIsTimedInAnyLocale() throws Exception {
        String path = mine("public class DequeKernel implements GridKernel {", """
                class H\u0131zl\u0131 implements GridKernel {
                    public int minSize() { return 4; }
                    public int maxSize() { return 4; }""");
        // Names match in either case, and the capital of a dotless i is I. So plain ASCII can name this one.
        ProcessBuilder command =
                jar.command(TINY + "-f 1 -rff a.csv --cold -p kernel=HIZLI,flag --baseline flag" + path);
        command.environment().put("LC_ALL", "C");
        Outcome run = jar.start(command, "").await();
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.out())
                .contains("ColdBenchmark.firstAnswer (ss)", "size=4", "\n  H\u0131zl\u0131 ")
                .containsPattern("flag +[\\d.]+ +1.00 ");
    }
}
