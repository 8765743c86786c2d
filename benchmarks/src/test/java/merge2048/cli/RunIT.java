package merge2048.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static merge2048.cli.Jar.TINY;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import merge2048.cli.Jar.Outcome;
import merge2048.process.Jvm;
import merge2048.results.Fact;
import merge2048.results.Fixtures;
import merge2048.results.Result;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs that our own runner times. */
class RunIT {
    @TempDir
    Path folder;

    private static Outcome succeeds(Jar jar, String args) throws Exception {
        Outcome run = jar.run(args);
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(jar.leftovers()).isEmpty();
        return run;
    }

    /** The advice on a tie differs: a run knows its own options, and compare does not. */
    private static String tables(Outcome outcome) {
        return outcome.out().replaceAll("More rounds may .*", "");
    }

    @Test
    void aRunRanksSavesComparesAlikeAndCanBeContinued() throws Exception {
        String args = TINY + "-p size=5 -p kernel=flag,onepass,table -jvmArgsAppend -Xss2m  -rf json ";
        Jar german = new Jar(folder, "-Duser.language=de", "-Duser.country=DE");
        Outcome run = succeeds(german, args + "-f 2");
        assertThat(run.err()).contains("skipped: kernel table", "round 2/2").doesNotContain("WARNING", "\r", "\033");
        assertThat(run.out()).containsPattern("\n  onepass +[\\d.]+ ").containsPattern("\n  flag +[\\d.]+ ");

        List<Path> saved;
        try (Stream<Path> files = Files.list(folder.resolve("results"))) {
            saved = files.sorted().toList();
        }
        assertThat(saved).map(file -> file.toString().replaceAll(".*\\.", "")).containsExactly("csv", "html", "json");
        assertThat(Files.readString(saved.get(0)))
                .startsWith("Benchmark,Mode,Threads,Samples,Score,Score Error (99.9%),Unit,Param: depth,Param: kernel")
                .contains("-Xss2m -Xms128m -XX:SoftMaxHeapSize=128m -XX:GCTimeRatio=1", ",complete")
                .doesNotContain(folder.toString());
        assertThat(JsonParser.parseString(Files.readString(saved.get(2))).getAsJsonArray())
                .hasSize(2)
                .map(entry -> entry.getAsJsonObject().get("forks") + " "
                        + entry.getAsJsonObject().get("measurementIterations"))
                .containsOnly("2 3");
        String csv = folder.relativize(saved.get(0)).toString();
        for (Path file : List.of(saved.get(0), saved.get(2))) {
            assertThat(tables(german.run("compare " + folder.relativize(file)))).isEqualTo(tables(run));
        }

        assertThat(german.run(args.replace("json", "scsv") + "--continue " + csv)
                        .err())
                .contains("--continue keeps the format of");
        succeeds(german, args + "-f 1 --continue " + csv);
        for (Path file : List.of(saved.get(0), saved.get(2))) {
            assertThat(german.saved(file.toString()).results())
                    .map(row -> row.forks().size())
                    .containsExactly(3, 3);
        }
    }

    @Test
    @Tag("slow")
    void aQuickRunWarmsUpByItselfAndCountsOnlyTheKernelsBytes() throws Exception {
        Jar jar = new Jar(folder, Jar.FULL_JIT);
        Outcome run = succeeds(
                jar, "--quick -f 1 Search Move Playout -p size=4 -p depth=8 -p kernel=table -prof gc -rff a.csv");
        assertThat(run.out())
                .contains("MoveBenchmark.move (avgt)", "PlayoutBenchmark.step (avgt)", "[rough]", "B/op   rank");
        assertThat(jar.saved("a.csv").results())
                .hasSize(3)
                .allMatch(row -> row.bytesPerOperation().orElseThrow() < 4)
                .flatMap(Result::forks)
                .hasSize(3);
    }

    @Test
    @Tag("slow")
    void eachRuntimeHasItsOwnFactsInTheSameRounds() throws Exception {
        Jar jar = new Jar(folder);
        ProcessBuilder command = jar.command(TINY
                + "-f 2 -p kernel=table -p size=4 -e move -rff a.csv --runtime a= --runtime b=-Xss3m -jvmArgs -Xlog:gc -jvm "
                + Jvm.launcher());
        command.environment().put("JAVA_TOOL_OPTIONS", "-Dfrom=env");
        Outcome run = jar.start(command, "").await();
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.out()).contains("b  with -Xss3m", "In b, ").doesNotContain("[gc]");
        assertThat(run.err()).contains("rules on a", "rules on b", "[gc]");
        assertThat(jar.saved("a.csv").results())
                .map(row -> row.fact(Fact.FLAGS))
                .map(flags -> flags.replaceFirst(" -Xms.*", ""))
                .containsExactly("-Dfrom=<hidden> -Xlog:<hidden>", "-Dfrom=<hidden> -Xlog:<hidden> -Xss3m");
    }

    @Test
    @Tag("slow")
    void aSecretReachesNoFileButItsChangeStopsAContinuation() throws Exception {
        Jar jar = new Jar(folder);
        ProcessBuilder command = jar.command(TINY + "-f 1 -p kernel=table -p size=4 -rf json");
        command.environment().put("JAVA_TOOL_OPTIONS", "-Dhttps.proxyPassword=hunter2");
        assertThat(jar.start(command, "").await().exit()).isZero();
        File[] saved = folder.resolve("results").toFile().listFiles();
        assertThat(saved)
                .hasSize(3)
                .allSatisfy(file -> assertThat(file)
                        .content(UTF_8)
                        .contains("proxyPassword")
                        .doesNotContain("hunter2"));
        command.command().addAll(List.of("--continue", saved[0].toString().replaceFirst("\\w+$", "csv")));
        command.environment().put("JAVA_TOOL_OPTIONS", "-Dhttps.proxyPassword=hunter3");
        assertThat(jar.start(command, "").await().err()).contains("a JVM flag that it does not show has changed");
    }

    @Test
    @Tag("slow")
    @DisabledOnOs(OS.WINDOWS)
    void aRunAndItsLogCanGoToADevice() throws Exception {
        Jar jar = new Jar(folder);
        assertThat(succeeds(jar, TINY + "-f 2 -p kernel=table -p size=4 -rff /dev/stdout")
                        .out())
                .startsWith("Benchmark,Mode")
                .containsOnlyOnce("Benchmark,Mode")
                .contains(",complete", "Only table was timed");
        succeeds(jar, TINY + "-f 1 -p kernel=table -p size=4 -o /dev/null -rff /dev/null");
    }

    @Test
    @Tag("slow")
    void aTemporaryFolderFromTheEnvironmentIsUsedAndKept() throws Exception {
        Jar jar = new Jar(folder);
        Path own = Files.createDirectory(folder.resolve("own"));
        Path notes = Files.writeString(own.resolve("notes.txt"), "kept");
        ProcessBuilder command = jar.command(TINY + "-f 1 -p kernel=table -p size=4 -rff a.csv");
        command.environment().put("_JAVA_OPTIONS", "-Djava.io.tmpdir=own");
        Outcome run = jar.start(command, "").await();
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(notes).hasContent("kept");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Parallel", "Serial", "G1"})
    @Tag("slow")
    void aKernelThatAllocatesIsWarmUnderAnyCollector(String collector) throws Exception {
        Jar jar = new Jar(folder, Jar.FULL_JIT, "-XX:+Use" + collector + "GC");
        succeeds(jar, "-f 1 -p kernel=rotate-textbook -rff a.csv");
        Result row = jar.saved("a.csv").results().get(0);
        assertThat(row.forks().get(0).cold()).isFalse();
        assertThat(row.bytesPerOperation().orElseThrow()).isGreaterThan(1e6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            -p kernel=flag -rff none/a.csv        | error: cannot write none.a.csv: no such file or folder
            --runtime a= --runtime b=-XX:+None    | error: runtime b cannot start: Unrecognized VM option 'None'.*
            -jvm none                             | error: a fork cannot start: Cannot run program .none.*
            -p kernel=flag -rff log               | error: will not replace log with a saved run: it holds something .*
            -p kernel=flg                         | error: unknown kernel 'flg'; choose from stack, queue, .*
            --runtime a= --runtime A=             | error: --runtime A is given twice
            -prof none                            | error: unknown profiler 'none'; -lprof lists those that work
            -prof stack:x=3                       | error: -prof stack: x is not a recognized option; .*:help lists .*
            -- --help                             | error: .*help.*
            --kernel flag                         | error: a run has no --kernel; name the kernels with -p kernel=.*
            --quick solve                         | error: no benchmark or command matches 'solve'; .* before any option
            -p kernel=swar --baseline flag        | error: unknown baseline 'flag'; choose from swar
            """)
    @Tag("slow")
    void refusesInOneLineBeforeAnyTiming(String args, String message) throws Exception {
        Path log = Files.writeString(folder.resolve("log"), "kept");
        Outcome run = new Jar(folder).run(args);
        assertThat(log).hasContent("kept");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).matches(message + "\n");
    }

    @Test
    @Tag("slow")
    void programsAreRankedBesideOurSolveAndAWrongOneIsShownAsFailed() throws Exception {
        Files.writeString(
                folder.resolve("Zero.java"),
                "class Zero { public static void main(String[] a) { System.out.println(0); } }");
        Files.writeString(folder.resolve("Right.java"), """
                class Right {
                    public static void main(String[] args) throws Exception {
                        var board = merge2048.board.Board.parse(new String(System.in.readAllBytes()));
                        var kernel = merge2048.kernel.Kernels.named("onepass");
                        System.out.println(merge2048.search.Search.PRUNED.solve(kernel, board, 2));
                    }
                }""");
        Jar jar = new Jar(folder);
        Outcome run = jar.run(
                "--program Zero.java --program good=Right.java -f 1 -wi 0 -i 2 -p depth=2 -p size=4 -rff a.csv");
        assertThat(run.exit()).as(run.err()).isEqualTo(1);
        assertThat(jar.saved("a.csv").results())
                .map(row -> row.contestant() + " " + row.forks().size() + " " + row.failed())
                .containsExactlyInAnyOrder("good 1 false", "solve 1 false", "Zero.java 0 true");
    }

    @Test
    @Tag("slow")
    void compareGatesOnRegressionsAndKeepsItsInputs() throws Exception {
        Jar jar = new Jar(folder);
        Files.writeString(folder.resolve("a"), Fixtures.STOCK);
        Files.writeString(folder.resolve("b"), Fixtures.STOCK.replace("1250.5", "1500.5"));
        assertThat(jar.run("compare a b --fail-if-slower 10").exit()).isEqualTo(1);
        Outcome faster = jar.run("compare b a --fail-if-slower 10");
        assertThat(faster.exit()).isZero();
        assertThat(faster.err()).endsWith("--fail-if-slower 10: passed\n");
        assertThat(jar.run("compare a b --baseline flag").err())
                .isEqualTo("error: a has no baseline 'flag'; choose from fast, slow\n");
        assertThat(jar.run("compare a --by sise").err())
                .isEqualTo("error: a has no parameter 'sise'; choose from kernel, size\n");
        assertThat(jar.run("compare a --output ./a").exit()).isEqualTo(2);
        assertThat(folder.resolve("a")).hasContent(Fixtures.STOCK);
    }
}
