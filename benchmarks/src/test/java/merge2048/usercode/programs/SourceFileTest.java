package merge2048.usercode.programs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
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
        assertThat(program(file).run("", AMPLE)).isEqualTo(Reply.of(2));
        assertThat(sources.toFile().list()).containsExactly("my $solution.c");
    }

    /** {@code --continue} goes by the hash, and each run compiles into a new folder. */
    @Tag("slow")
    @Test
    void hashesCppByItsSource() throws Exception {
        assumeInstalled("g++");
        String source = "#include <cstdio>\nint main() { std::printf(\"%d\", *new int(2)); }";
        Path file = Files.writeString(sources.resolve("my solution.cpp"), source);
        Program first = program(file);
        assertThat(first.run("", AMPLE)).isEqualTo(Reply.of(2));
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
        assertThat(program(file).run("4\n", AMPLE)).isEqualTo(Reply.of(8));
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
