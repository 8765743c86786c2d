package merge2048.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaRuntimeTest {
    private static final Jvm USUAL = new Jvm("java", List.of("-Xss2m"));

    @Test
    void aRuntimeIsAJdkOrFlagsOrBoth(@TempDir Path folder) throws IOException {
        Path home = folder.resolve("my jdk");
        Path java =
                Files.createFile(Files.createDirectories(home.resolve("bin")).resolve("java"));
        assertThat(JavaRuntime.parse(List.of("a=", "b=-Xmx1g -Dx=y", "c=" + home + " -Xint"), USUAL))
                .containsExactly(
                        Map.entry("a", USUAL),
                        Map.entry("b", new Jvm("java", List.of("-Xss2m", "-Xmx1g", "-Dx=y"))),
                        Map.entry("c", new Jvm(java.toString(), List.of("-Xss2m", "-Xint"))));
        assertThat(JavaRuntime.parse(List.of(), USUAL)).containsExactly(Map.entry("", USUAL));
        assertThatThrownBy(() -> JavaRuntime.parse(List.of("-Xmx1g"), USUAL)).hasMessageContaining("needs a name");
        assertThatThrownBy(() -> JavaRuntime.parse(List.of("a=", "A="), USUAL)).hasMessageContaining("given twice");
        assertThatThrownBy(() -> JavaRuntime.parse(List.of("a=" + folder), USUAL))
                .hasMessageContaining("has no bin/java");
    }
}
