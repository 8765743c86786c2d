package merge2048.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import merge2048.board.Board;
import merge2048.board.Workload;
import merge2048.cli.Jar.Outcome;
import merge2048.harness.Boards;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerifyProgramIT {
    @TempDir
    Path folder;

    @Test
    void aWrongProgramGetsACounterexampleAndTheNextIsStillChecked() throws Exception {
        String source = "public class Main { public static void main(String[] args) { System.out.println(%d); } }";
        Files.writeString(folder.resolve("Zero.java"), source.formatted(0));
        Files.writeString(folder.resolve("Two.java"), source.formatted(2)); // right for the first board
        Jar jar = new Jar(folder);
        Outcome verify = jar.run("verify --time 0.0001s --program Zero.java --program two=Two.java");
        assertThat(verify.exit()).as(verify.err()).isEqualTo(1);
        assertThat(verify.out().replaceFirst("took .*", "took ...")).isEqualTo("""
                1
                2
                # Zero.java fails on the board above, at depth 5
                # expected: 2
                # actual:   0, which is below a tile that the board starts with
                # moves:    none, since the board already holds 2
                # Another board, or none, makes no difference. It does not seem to read standard input, or it fails whatever it reads.
                two: no wrong answer on 1 board at depth 5, which is no proof that it is right
                two: its slowest board, of size 1, took ...
                """);
        assertThat(jar.leftovers()).isEmpty();
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"exec sleep 600, true", "exit 1, true", "read n; [ x$n = x1 ] && echo 2, false"})
    @EnabledOnOs(OS.LINUX)
    void onlyAProgramThatAlwaysFailsAlikeIsToldThatItIgnoresItsInput(String script, boolean told) throws Exception {
        Path file = Files.writeString(folder.resolve("a.sh"), "#!/bin/sh\n" + script + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
        Outcome verify = new Jar(folder).run("verify --program ./a.sh");
        assertThat(verify.exit()).isEqualTo(1);
        assertThat(verify.out().contains("does not seem to read standard input"))
                .as(verify.out())
                .isEqualTo(told);
    }

    /** More boards are waiting than are running, and none of them may start once the others have been ended. */
    @Tag("slow")
    @Test
    @EnabledOnOs(OS.LINUX)
    void aSignalLeavesNoProcessAndBlamesNoProgram() throws Exception {
        Files.writeString(folder.resolve("hang.sh"), "echo $$ >> pids; exec sleep 600");
        Path pids = Files.createFile(folder.resolve("pids"));
        Jar jar = new Jar(folder);
        ProcessBuilder command = jar.command("verify --program");
        command.command().add("sh hang.sh");
        Jar.Started verify = jar.start(command, "");
        while (Files.size(pids) == 0 && verify.process().isAlive()) {
            verify.process().waitFor(10, TimeUnit.MILLISECONDS);
        }
        verify.process().destroy();
        assertThat(verify.await().out()).doesNotContain("crashed");
        assertThat(Files.readAllLines(pids))
                .isNotEmpty()
                .noneMatch(pid -> Files.isSymbolicLink(Path.of("/proc", pid, "fd/1")));
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"a.py, python3 or python", "a.c, gcc or clang", "a.cpp, g++ or clang++"})
    @EnabledOnOs(OS.LINUX)
    void aMissingInterpreterOrCompilerGetsOneLine(String file, String needed) throws Exception {
        Files.createFile(folder.resolve(file));
        Jar jar = new Jar(folder);
        ProcessBuilder command = jar.command("verify --program " + file);
        command.environment().put("PATH", folder.toString());
        assertThat(jar.start(command, "").await())
                .isEqualTo(
                        new Outcome(2, "", "error: " + file + " needs " + needed + ", and neither is on the PATH\n"));
    }

    @Tag("slow")
    @Test
    void boardsPrintsTheFirstOfTheDefaultRun() throws Exception {
        assertThat(new Jar(folder).run("boards").out())
                .isEqualTo(Boards.Drawn.forDepth(Workload.UNIFORM, 20, 1, 5).batch(0).stream()
                        .map(Board::toString)
                        .collect(Collectors.joining()));
    }
}
