package merge2048.usercode.programs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import merge2048.usercode.SourceCompiler;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A test whose interpreter or compiler is not installed is skipped. */
@EnabledOnOs(OS.LINUX)
class SourceFileTest {
    private static final Duration AMPLE = Duration.ofMinutes(2);

    @TempDir
    Path sources;

    @TempDir
    Path scratch;

    private Program program(Path file) throws Exception {
        SourceCompiler compiler = new SourceCompiler(scratch, Runtime.version().feature(), line -> {});
        return Programs.of(List.of(file.toString()), compiler).get(0);
    }

    private static void assumeInstalled(String command) {
        Stream<String> folders =
                Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator));
        assumeTrue(folders.anyMatch(folder -> new File(folder, command).canExecute()), command + " is not installed");
    }

    @Test
    void compilesCWithOptimisationAndNotBesideTheSource() throws Exception {
        assumeInstalled("gcc");
        Path file = Files.writeString(sources.resolve("my $solution.c"), """
                #include <stdio.h>
                int main(void) { int new = 2; printf("%d", new * __OPTIMIZE__ * ONLINE_JUDGE); }
                """);
        assertThat(program(file).run("", AMPLE).reply()).isEqualTo(Reply.of(2));
        assertThat(sources.toFile().list()).containsExactly("my $solution.c");
    }

    @Test
    void acceptsTheCThatAnOldGccDoesAndKeepsItsWarnings() throws Exception {
        assumeInstalled("gcc");
        Path file = Files.writeString(sources.resolve("old.c"), """
                #include <stdio.h>
                main() { printf("%d", abs(-2)); }
                int unfinished(void) { return; }
                """);
        Program program = program(file);
        assertThat(program.run("", AMPLE).reply()).isEqualTo(Reply.of(2));
        assertThat(program.compilerWarnings()).isNotEmpty().allMatch(line -> line.startsWith(file + ":"));
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"g++, a.cpp, int f(int x) { if (x) return 1; } int main() {}", "python3, a.py, x = 1 is 1"})
    void keepsAWarningWithItsLine(String compiler, String name, String line) throws Exception {
        assumeInstalled(compiler);
        Path file = Files.writeString(sources.resolve(name), "\n" + line);
        assertThat(program(file).compilerWarnings()).singleElement().asString().startsWith(file + ":2:");
    }

    /** As on macOS, where {@code g++} is clang with libc++. */
    @Tag("slow")
    @Test
    void clangWithLibcxxAcceptsWhatGccDoes() throws Exception {
        assumeInstalled("clang++");
        assumeTrue(compilesWithLibcxx("#include <vector>"), "libc++ is not installed");
        assertThat(compilesWithLibcxx("""
                        #include <bits/stdc++.h>
                        int main() { std::deque<int> line; register int n = 0; int both[] = {n, line.size()}; }
                        """)).isTrue();
    }

    private boolean compilesWithLibcxx(String source) throws Exception {
        List<String> command = new ArrayList<>(List.of("clang++", "-stdlib=libc++", "-fsyntax-only"));
        command.addAll(JudgeFlags.forCpp(scratch));
        command.add(Files.writeString(sources.resolve("a.cpp"), source).toString());
        return new ProcessBuilder(command)
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor()
                == 0;
    }

    /** {@code --continue} goes by the hash, and each run compiles into a new folder. */
    @Tag("slow")
    @Test
    void hashesCppByItsSource() throws Exception {
        assumeInstalled("g++");
        String source = "#include <cstdio>\nint main() { std::printf(\"%d\", *new int(2)); }";
        Path file = Files.writeString(sources.resolve("my solution.cpp"), source);
        Program first = program(file);
        assertThat(first.run("", AMPLE).reply()).isEqualTo(Reply.of(2));
        assertThat(program(file).hash()).isEqualTo(first.hash());
        assertThat(program(Files.writeString(file, source.replace('2', '4'))).hash())
                .isNotEqualTo(first.hash());
    }

    @Tag("slow")
    @Test
    void runsPythonAndLeavesNoCacheBesideIt() throws Exception {
        assumeInstalled("python3");
        Files.writeString(sources.resolve("factors.py"), "TWO = 2");
        Path file = Files.writeString(sources.resolve("a b.py"), "import factors\nprint(factors.TWO * int(input()))");
        assertThat(program(file).run("4\n", AMPLE).reply()).isEqualTo(Reply.of(8));
        assertThat(sources.toFile().list()).containsExactlyInAnyOrder("a b.py", "factors.py");
    }

    @Test
    void anExecutableScriptKeepsItsOwnInterpreter() throws Exception {
        Path file = Files.writeString(sources.resolve("a.py"), "#!/bin/sh\necho 4\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
        assertThat(program(file).command()).containsExactly(file.toString());
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"python3, a.py", "gcc, a.c", "g++, a.cpp"})
    void aFileThatDoesNotCompileGetsOneLineWithThePlace(String compiler, String name) throws Exception {
        assumeInstalled(compiler);
        Path file = Files.writeString(sources.resolve(name), "\nint main() { return missing; }\n");
        assertThatThrownBy(() -> program(file))
                .hasMessageStartingWith(file + " does not compile: " + file + ":2:")
                .hasMessageNotContaining("\n");
    }
}
