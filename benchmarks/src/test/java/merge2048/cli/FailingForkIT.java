package merge2048.cli;

import static merge2048.cli.Jar.TINY;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import merge2048.cli.Jar.Outcome;
import merge2048.results.Fixtures;
import merge2048.results.Job;
import merge2048.results.Result;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However a run goes wrong, it loses no finished round, and leaves no process and no temporary file behind. */
class FailingForkIT {
    private static final String HANG =
            "new File(\"hung\").createNewFile(); while (size > 0) { java.util.concurrent.locks.LockSupport.park(); }";
    private static final String LINEUP = TINY + "-p size=4 -p kernel=table,Moody -rff a.csv ";

    @TempDir
    Path folder;

    private Jar jar;

    @BeforeEach
    void setUp() {
        jar = new Jar(folder);
    }

    private List<String> savedRows() throws IOException {
        return jar.saved("a.csv").results().stream()
                .map(row -> (row.contestant() + " " + row.forks().size() + " "
                                + row.conditions().failure())
                        .strip())
                .toList();
    }

    private static void await(Callable<Boolean> condition) throws Exception {
        for (int tries = 0; !condition.call(); tries++) {
            assertThat(tries).as("tries within a minute").isLessThan(1200);
            Thread.sleep(50);
        }
    }

    @Test
    @Tag("slow")
    void aForkThatDiesInALaterRoundIsShownAsFailed() throws Exception {
        Outcome run =
                jar.run(LINEUP + "-f 2" + MoodyKernel.write(folder, 2, "System.out.println(\"bye\"); System.exit(0);"));
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("bye", "error: Moody failed: its JVM ended early");
        assertThat(run.out()).containsPattern("Moody +1 +failed").doesNotContain("bye", "Pick");
        assertThat(savedRows())
                .containsExactly("table 2", "Moody 1 its JVM ended early, by System.exit, a signal or a crash");
        assertThat(jar.run("compare a.csv").out()).isEqualTo(run.out());
    }

    @Test
    @Tag("slow")
    void aRunThatFailsReplacesAFinishedOneOnlyOnceItsKernelHasPassed() throws Exception {
        Path finished = Files.writeString(folder.resolve("a.csv"), Fixtures.STOCK);
        Outcome run = jar.run(LINEUP + "-f 1"
                + MoodyKernel.write(folder, 1, "if (round < 3) { throw new IllegalStateException(); }"));
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err())
                .contains(
                        "it threw java.lang.IllegalStateException",
                        "saved a.partial.csv; a failed run does not replace a.csv");
        String again = LINEUP + "-f 1 --continue a.partial.csv --kernel-path Moody.java";
        assertThat(jar.run(again).err()).contains("Moody failed", "saved a.partial.csv");
        assertThat(Files.readString(finished)).isEqualTo(Fixtures.STOCK);

        assertThat(jar.run(again).exit()).isZero();
        assertThat(savedRows()).containsExactlyInAnyOrder("table 3", "Moody 1");
        assertThat(folder.toFile().list())
                .filteredOn(name -> name.endsWith(".csv"))
                .containsExactly("a.csv");
    }

    @Test
    @Tag("slow")
    void whatAKernelThrowsIsShownButNotSaved() throws Exception {
        String misdeed = "throw new java.io.FileNotFoundException(System.getProperty(\"token\"));";
        Outcome run = jar.run(LINEUP + "-f 1 -jvmArgsAppend -Dtoken=hunter2" + MoodyKernel.write(folder, 1, misdeed));
        assertThat(run.err()).contains("hunter2");
        assertThat(savedRows()).containsExactly("table 1", "Moody 0 it threw java.io.FileNotFoundException");
        assertThat(Files.readString(folder.resolve("a.csv"))).doesNotContain("hunter2");
    }

    @Test
    @Tag("slow")
    void aForkThatRunsOutOfMemoryIsReportedAsThat() throws Exception {
        Outcome run = jar.run(LINEUP + "-f 1 -jvmArgsAppend -Xmx200m"
                + MoodyKernel.write(folder, 1, "slots += new long[1 << 28].length;"));
        assertThat(run.exit()).isEqualTo(1);
        assertThat(savedRows())
                .containsExactly("table 1", "Moody 0 it ran out of memory; give it more with -jvmArgsAppend -XmxSIZE");
    }

    @Test
    @Tag("slow")
    void aHangIsEndedAfterTheTimeout() throws Exception {
        Outcome run = jar.run(
                TINY + "-p size=4 -p kernel=Moody -rff a.csv -f 1 -to 100ms" + MoodyKernel.write(folder, 1, HANG));
        assertThat(run.exit()).isEqualTo(1);
        assertThat(savedRows()).anyMatch(row -> row.startsWith("Moody 0 it hangs"));
        assertThat(jar.leftovers()).isEmpty();
    }

    @Test
    @Tag("slow")
    void withoutForksAKernelThatExitsIsNoSuccess() throws Exception {
        Outcome run = jar.run(LINEUP + "-f 0" + MoodyKernel.write(folder, 1, "System.exit(0);"));
        assertThat(run.exit()).isEqualTo(1);
        assertThat(savedRows())
                .anyMatch(row -> row.startsWith("Moody 0 its JVM ended early"))
                .anyMatch(row -> row.equals("table 1"));
        assertThat(jar.leftovers()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"-bm thrpt -tu ms, 1", "-t max -tg 3, 1", "-bm ss -bs 2 -opi 5, 1", "-bm all, 4"})
    @Tag("slow")
    void inAHandOverAFailedKernelStandsInItsRivalsTables(String flags, int tables) throws Exception {
        jar.run(LINEUP + "-f 1 " + flags + MoodyKernel.write(folder, 1, "System.exit(0);"));
        assertThat(jar.saved("a.csv").grouped(Job::key).values())
                .hasSize(tables)
                .allSatisfy(rows -> {
                    assertThat(rows).map(Result::failed).containsExactly(false, true);
                    assertThat(rows.get(1).unit()).isEqualTo(rows.get(0).unit());
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-o /dev/stdout"})
    @EnabledOnOs(value = OS.LINUX, disabledReason = "it needs /dev/full")
    @Tag("slow")
    void aFinishedRunStaysCompleteIfItsOutputCannotBeWritten(String flags) throws Exception {
        ProcessBuilder command = jar.command(TINY + "-p size=4 -p kernel=table -rff a.csv -f 1 " + flags);
        Process run = command.redirectOutput(new File("/dev/full")).start();
        assertThat(run.errorReader().lines()).anyMatch(line -> line.startsWith("error: cannot write"));
        assertThat(run.waitFor()).isEqualTo(1);
        assertThat(jar.saved("a.csv").history().complete()).isTrue();
    }

    /** The runner is the second JVM, between the one that the user started and the forks. */
    @ParameterizedTest
    @ValueSource(strings = {"stop", "kill", "kill the runner"})
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java cannot ask a process there to end")
    @Tag("slow")
    void aRunThatIsEndedTakesEvenAHungForkWithIt(String how) throws Exception {
        Jar.Started run = jar.start(LINEUP + "-f 9" + MoodyKernel.write(folder, 2, HANG), "");
        await(() -> Files.exists(folder.resolve("hung")));
        List<ProcessHandle> family = run.process().descendants().toList();
        switch (how) {
            case "stop" -> {
                assertThat(jar.run(TINY + "-rff b.csv").err()).hasLineCount(1).contains("another benchmark is running");
                run.process().destroy();
                assertThat(run.await().err())
                        .contains("stopped: the results so far are in a.csv")
                        .doesNotContain("error");
            }
            case "kill" -> run.process().destroyForcibly();
            default -> run.process().children().forEach(ProcessHandle::destroyForcibly);
        }
        assertThat(family).hasSizeGreaterThan(1);
        // A process that nobody has reaped still counts as alive, but has no command.
        await(() -> family.stream().allMatch(process -> process.info().command().isEmpty())
                && !run.process().isAlive());
        assertThat(jar.leftovers()).isEmpty();
        assertThat(savedRows()).containsExactlyInAnyOrder("table 1", "Moody 1");
        assertThat(jar.saved("a.csv").history().complete()).isFalse();
    }
}
