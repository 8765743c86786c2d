package merge2048.usercode.programs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import merge2048.input.Labelled;
import merge2048.usercode.SourceCompiler;
import merge2048.usercode.judge.ProgramCheck;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramTest {
    private static final Duration AMPLE = Duration.ofMinutes(2);

    @TempDir
    static Path folder;

    /** The one tile of its board tells it what to do. */
    private static Program moody;

    @BeforeAll
    static void compile() throws Exception {
        moody = programs(Files.writeString(folder.resolve("my solution.java"), """
                package boj;
                public class Main {
                    public static void main(String[] args) throws Exception {
                        String board = new String(System.in.readAllBytes());
                        System.err.println("debug");
                        switch (board) {
                            case "1\\n2\\n" -> System.out.print(" 2 \\r\\n\\n");
                            case "1\\n4\\n" -> System.out.print("max\\n4\\n");
                            case "1\\n8\\n" -> throw new IllegalStateException("oops");
                            case "1\\n16\\n" -> { while (true) { System.out.print("16".repeat(999)); } }
                            case "1\\n32\\n" -> Thread.sleep(600_000);
                            case "1\\n64\\n" -> { System.err.print("x".repeat(3 << 20)); System.out.print(64); }
                            default -> { }
                        }
                    }
                }""")
                        .toString())
                .get(0);
    }

    private static List<Program> programs(String... arguments) throws Exception {
        return Programs.of(
                List.of(arguments), new SourceCompiler(folder, Runtime.version().feature(), line -> {}));
    }

    private static Reply run(int tile, Duration limit) throws Exception {
        Reply reply = moody.run("1\n" + tile + "\n", limit).reply();
        if (!OS.WINDOWS.isCurrentOs()) { // there, the files may stay open a little longer, and go with their folder
            assertThat(moody.scratch()).isEmptyDirectory();
        }
        assertThat(ProcessHandle.current().children())
                .noneMatch(child -> child.info().commandLine().orElse("").contains("boj.Main"));
        return reply;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2   | ANSWER         | printed 2
            4   | NO_NUMBER      | printed "max\\n4", which is not one whole number
            16  | ENDLESS_OUTPUT | printed over 1 MiB of output, and was stopped
            64  | ANSWER         | printed 64
            128 | NO_NUMBER      | printed nothing
            """)
    void tellsWhatItPrinted(int tile, Reply.Kind kind, String description) throws Exception {
        assertThat(run(tile, AMPLE)).extracting(Reply::kind, Reply::description).containsExactly(kind, description);
    }

    @Test
    void showsTheExceptionOfACrash() throws Exception {
        Reply reply = run(8, AMPLE);
        assertThat(reply.description()).isEqualTo("crashed with exit code 1");
        assertThat(String.join("\n", reply.errors())).contains("IllegalStateException: oops\n", "(my solution.java:9)");
    }

    @Test
    void endsAHang() throws Exception {
        assertThat(run(32, Duration.ofMillis(100)).kind()).isEqualTo(Reply.Kind.TIMEOUT);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void endsWhatAProgramLeftInTheBackground() throws Exception {
        Program leaver = programs("sh -c 'sleep 600 & echo $!'").get(0);
        long pid = leaver.run("1\n2\n", AMPLE).reply().answer();
        Path output = Path.of("/proc/" + pid + "/fd/1");
        assertThat(output).isSymbolicLink();
        leaver.endStrays();
        long deadline = System.nanoTime() + AMPLE.toNanos();
        while (Files.isSymbolicLink(output) && System.nanoTime() < deadline) {
            TimeUnit.MILLISECONDS.sleep(5);
        }
        assertThat(Files.isSymbolicLink(output)).isFalse();
    }

    @Test
    void splitsACommandAtSpacesOutsideQuotes() {
        assertThat(words("new=run  \"it's here\" C:\\a\\b --x='1 2' '' '$HOME;' a;b"))
                .containsExactly("run", "it's here", "C:\\a\\b", "--x=1 2", "", "$HOME;", "a;b");
        assertThatThrownBy(() -> words("run \"a b")).hasMessageEndingWith("lacks a closing quote");
        assertThatThrownBy(() -> words("new=")).hasMessageEndingWith("names no kernel or program");
    }

    @Test
    void isNamedAndHashedByItsScript() throws Exception {
        Path script = Files.writeString(folder.resolve("a.py"), "print(2)");
        String command = "python3 \"" + script + "\"";
        List<Program> before = programs(command, "same=" + command, "other=" + command + " -O");
        Files.writeString(script, "print(4)");
        assertThat(before).map(Program::name).containsExactly("a.py", "same", "other");
        assertThat(before.get(0).hash())
                .isEqualTo(before.get(1).hash())
                .isNotIn(before.get(2).hash(), programs(command).get(0).hash());
        assertThatThrownBy(() -> programs(command, command)).hasMessageStartingWith("the name 'a.py' is taken");
    }

    @Tag("slow")
    @Test
    void refusesWhatCannotRun() throws Exception {
        Path plain = Files.writeString(folder.resolve("Plain.java"), "class Plain {}");
        assertThatThrownBy(() -> programs(plain.toString())).hasMessageContaining("has no main method");
        Program missing = programs("./no-such-program").get(0);
        assertThatThrownBy(() -> ProgramCheck.brief(5).check(missing, line -> {}))
                .hasMessage("cannot start ./no-such-program: no such file or command");
    }

    @ParameterizedTest
    @ValueSource(strings = {"./a.out < in.txt", "./a.out | tail", "cd x && ./a.out", "x=X=1 ./a.out", "run $FILE"})
    void refusesWhatOnlyAShellCouldRead(String command) {
        assertThatThrownBy(() -> words(command)).hasMessageContaining("no shell is there to read");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aMistypedScriptIsNoCrash() throws Exception {
        Program mistyped = programs("sh no-such-script.sh").get(0);
        assertThatThrownBy(() -> mistyped.run("1\n2\n", AMPLE).reply())
                .hasMessageStartingWith("the program did not start: ");
    }

    @Test
    void aJvmThatCannotStartIsNoCrash() {
        List<String> command = new ArrayList<>(moody.command());
        command.add(1, "-XX:+UseG1GC");
        Program twoCollectors = new Program("", command, "", moody.scratch(), List.of(), "");
        assertThatThrownBy(() -> twoCollectors.run("1\n2\n", AMPLE).reply())
                .hasMessageStartingWith("the program did not start: ")
                .hasMessageContaining("Multiple garbage collectors selected");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Unrecognized VM option 'Fast'",
                "Error: Unable to access jarfile a.jar",
                "java.lang.UnsupportedClassVersionError: Main has been compiled by a more recent version",
                "/usr/bin/env: 'pypy3': No such file or directory"
            })
    void quotesTheLineThatSaysWhyItDidNotStart(String reason) {
        String printed = "one\ntwo\n" + reason + "\nmore\n";
        assertThatThrownBy(() -> StartFailure.throwIfReportedIn(printed, List.of("run")))
                .hasMessage("the program did not start: " + reason);
    }

    @Test
    void aJvmThatRunsOutOfMemoryHasCrashed() {
        String out = "16\n#\n# There is insufficient memory for the Java Runtime Environment to continue.\n";
        Reply reply = Reply.crash(1, out, "debug");
        assertThat(reply.kind()).isEqualTo(Reply.Kind.CRASH);
        assertThat(reply.errors())
                .containsExactly("debug", "There is insufficient memory for the Java Runtime Environment");
    }

    @Tag("slow")
    @Test
    void aJavaProgramIsCompiledAloneAndGetsAFileAndTheJudgesProperties() throws Exception {
        Path own = Files.createDirectory(folder.resolve("judged"));
        Files.writeString(own.resolve("Queue.java"), "another solution, which does not compile");
        Path source = Files.writeString(own.resolve("Mine.java"), """
                import java.io.*;
                import java.util.*;

                public class Main {
                    public static void main(String[] args) throws Exception {
                        Queue<Long> size = new ArrayDeque<>();
                        size.add(new FileInputStream(FileDescriptor.in).getChannel().size());
                        System.out.print(size.remove() * Long.getLong("ONLINE_JUDGE") * Long.getLong("BOJ"));
                    }
                }""");
        Program program = programs(source.toString()).get(0);
        assertThat(program.run("1\n2\n", AMPLE).reply()).isEqualTo(Reply.of("1\n2\n".length()));
        assertThat(program.warning()).isEmpty();
        assertThat(moody.warning()).startsWith("a judge could not start it: its class is boj.Main");
    }

    @Test
    void keepsTheWarningsOfTheJavaCompiler() throws Exception {
        Path source = Files.writeString(folder.resolve("Stray.java"), """
                class Main {
                    public static void main(String[] args) {
                        if (args.length > 0);
                    }
                }""");
        assertThat(programs(source.toString()).get(0).compilerWarnings())
                .singleElement()
                .asString()
                .startsWith(source + ":3: ")
                .contains("[empty]");
        assertThat(moody.compilerWarnings()).isEmpty();
    }

    @Test
    void theTimeOfAProcessHoldsNothingBeforeItsStartOrAfterItsEnd() throws Exception {
        try (Execution execution = new Execution(moody, "1\n2\n")) {
            long start = System.nanoTime();
            execution.run(AMPLE);
            Duration around = Duration.ofNanos(System.nanoTime() - start);
            assertThat(execution.outcome().time()).isPositive().isLessThanOrEqualTo(around);
        }
    }

    @Test
    void theTimedStepNeitherMakesNorDeletesAFile() throws Exception {
        try (Execution execution = new Execution(moody, "1\n2\n")) {
            String[] before = moody.scratch().list();
            assertThat(execution.run(AMPLE)).isTrue();
            assertThat(moody.scratch().list()).isNotEmpty().containsExactlyInAnyOrder(before);
            assertThat(execution.outcome().reply()).isEqualTo(Reply.of(2));
        }
    }

    private static List<String> words(String argument) {
        return CommandWords.split(Labelled.parsePath(argument).value());
    }
}
