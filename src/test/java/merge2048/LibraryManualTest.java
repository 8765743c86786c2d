package merge2048;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import merge2048.board.Board;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each program of docs/library.md as a reader would, and expects the output that the page shows under it. */
class LibraryManualTest {
    private static final Pattern EXAMPLE =
            Pattern.compile("```java\n([^`]*public class (\\w+)[^`]*)```\\s*```text\n([^`]*)```");

    record Example(String name, String source, String output) {
        @Override
        public String toString() {
            return name;
        }
    }

    static List<Example> examples() throws IOException {
        String page = Files.readString(Path.of("../docs/library.md")).replace("\r\n", "\n");
        List<Example> examples = EXAMPLE.matcher(page)
                .results()
                .map(match -> new Example(match.group(2), match.group(1), match.group(3)))
                .toList();
        assertThat(examples)
                .hasSize((int) page.lines().filter("```java"::equals).count());
        return examples;
    }

    @ParameterizedTest
    @MethodSource("examples")
    @Tag("slow")
    void printsWhatThePageShows(Example example, @TempDir Path folder) throws Exception {
        Path source = Files.writeString(folder.resolve(example.name() + ".java"), example.source());
        Path output = folder.resolve("output.txt");
        Path library = Path.of(
                Board.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Path errors = folder.resolve("errors.txt");
        Process run = new ProcessBuilder(
                        java.toString(), "-XX:TieredStopAtLevel=1", "-cp", library.toString(), source.toString())
                .redirectOutput(output.toFile())
                .redirectError(errors.toFile())
                .start();
        try {
            assertThat(run.waitFor(2, TimeUnit.MINUTES)).as("it ends").isTrue();
        } finally {
            run.destroyForcibly();
        }
        assertThat(run.exitValue()).as(Files.readString(errors)).isZero();
        assertThat(Files.readString(output)).isEqualToNormalizingNewlines(example.output());
    }
}
