package merge2048.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import merge2048.cli.Jar.Outcome;
import merge2048.results.Fact;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs that JMH itself times: through its own main class, or because of a flag that our runner does not own. */
class JmhItselfIT {
    private static final String BRIEF = " -wi 1 -w 10ms -i 2 -r 50ms -p size=4 -p depth=2 ";

    @TempDir
    Path folder;

    @Test
    @Tag("slow")
    void jmhsMainClassNeedsNoFlagForVectorAndCompareReadsItsJson() throws Exception {
        Jar jar = new Jar(folder);
        ProcessBuilder command = jar.command("Search -f 1 -p kernel=flag,vector,table -foe true -rf json -rff a.json"
                + BRIEF.replace("size=4", "size=5"));
        command.command().add(command.command().indexOf("-jar") + 2, "org.openjdk.jmh.Main");
        Collections.replaceAll(command.command(), "-jar", "-cp");
        Outcome run = jar.start(command, "").await();
        assertThat(run.exit()).isZero();
        assertThat(run.out())
                .contains("skipped: kernel table takes sizes up to 4, not 5")
                .doesNotContain("<fail");
        assertThat(jar.run("compare a.json").out())
                .contains("\n  flag ", "\n  vector ")
                .doesNotContain("table");
    }

    @Test
    @Tag("slow")
    void aProfilerSeesOnlyTheBenchmarkAndTheRunIsRankedAndSaved() throws Exception {
        Jar jar = new Jar(folder);
        ProcessBuilder command =
                jar.command("-f 1 -p kernel=table,flag -prof stack -o log -rf json -rff a.json" + BRIEF);
        command.environment().put("JAVA_TOOL_OPTIONS", "-Dkey=hunter2");
        Outcome run = jar.start(command, "").await();
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.err()).containsOnlyOnce("JMH itself takes over, because of -prof stack");
        assertThat(run.out()).contains("\n  table ", "\n  flag ");
        assertThat(folder.resolve("log"))
                .content(UTF_8)
                .containsSubsequence("2 iterations, 50 ms each", "# Warmup Iteration   1", "Stack profiler")
                .doesNotContain("Socket", "hunter2");
        assertThat(folder.resolve("a.json"))
                .content(UTF_8)
                .contains("\"warmupTime\": \"10 ms\"", "-Dkey=<hidden>")
                .doesNotContain("hunter2", "java.home", String.valueOf(folder.getFileName()));
        assertThat(jar.saved("a.json").history().inRounds()).isFalse();
        assertThat(jar.leftovers()).isEmpty();
    }

    @Test
    @Tag("slow")
    void modesThreadsAndTheUsersKernelAndBoardsAllReachJmh() throws Exception {
        Jar jar = new Jar(folder);
        Files.copy(Jar.ROOT.resolve("docs/DequeKernel.java"), folder.resolve("Mine.java"));
        Files.writeString(folder.resolve("b.txt"), "2 2 2 4 4");
        Outcome run = jar.run("-f 1 -wi 0 -i 2 -r 20ms -bm thrpt,sample -t 2 --kernel-path Mine.java --boards b.txt"
                + " -p kernel=DequeKernel,flag --baseline flag -rf text -rff a.txt");
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.out())
                .contains("(thrpt, 2 threads)", "(sample, 2 threads)", "[1 board, repeated]", "DequeKernel");
        assertThat(folder.resolve("a.txt"))
                .content(UTF_8)
                .startsWith("Benchmark ")
                .contains("ops/us", ":p0.99");
    }

    @Test
    @Tag("slow")
    void withoutForksTheFlagsForForksAreNotRecorded() throws Exception {
        Jar jar = new Jar(folder, Jar.FULL_JIT);
        Outcome run = jar.run("-f 0 -p kernel=flag,vector -jvmArgs -Xss3m -rff a.csv" + BRIEF);
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(jar.saved("a.csv").results())
                .hasSize(2)
                .noneMatch(row -> row.fact(Fact.FLAGS).contains("-Xss3m"));
    }

    @Test
    @Tag("slow")
    void aColdSearchStaysOneCallWhateverTheIterations() throws Exception {
        Jar jar = new Jar(folder);
        Outcome run = jar.run("--cold -p kernel=flag -p depth=2 -f 2 -wi 5 -i 5 -o log -rff a.csv");
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(folder.resolve("log")).content(UTF_8).doesNotContain("Warmup Iteration");
        assertThat(jar.saved("a.csv").results().get(0).forks())
                .map(fork -> fork.iterations().size())
                .containsExactly(1, 1);
    }

    @Test
    @Tag("slow")
    void eachRuntimeKeepsItsRowAndItsRecordingWhichHoldsNoSecret() throws Exception {
        Jar jar = new Jar(folder, "-Dkey=hunter2");
        ProcessBuilder command = jar.command(
                "-f 1 -p kernel=table -prof jfr:dir=jfr --runtime a= --runtime b= -rf text -rff a.txt" + BRIEF);
        command.environment().put("TOKEN", "hunter2");
        Outcome run = jar.start(command, "").await();
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(jar.saved("a.txt").results())
                .map(row -> row.job().param("runtime"))
                .containsExactly("a", "b");
        for (String runtime : List.of("a", "b")) {
            Path recording = folder.resolve("jfr/" + runtime)
                    .toFile()
                    .listFiles()[0]
                    .toPath()
                    .resolve("profile.jfr");
            assertThat(recording)
                    .content(ISO_8859_1)
                    .contains("jdk.ExecutionSample")
                    .doesNotContain("hunter2");
        }
    }

    @Test
    void aProfilersHelpIsPrinted() throws Exception {
        Outcome help = new Jar(folder).run("-prof stack:help");
        assertThat(help.exit()).isZero();
        assertThat(help.out()).contains("Usage: -prof <profiler-name>:opt1=value1");
    }
}
