package merge2048.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaRuntimeTest {
    private static final Jvm USUAL = new Jvm("java", List.of("-Xss2m"));

    @Test
    void aRuntimeIsAJdkOrFlagsOrBoth(@TempDir Path folder) throws IOException {
        Path home = folder.resolve("my jdk");
        Path java =
                Files.createFile(Files.createDirectories(home.resolve("bin")).resolve("java"));
        assertThat(JavaRuntime.parse("a", "", USUAL)).isEqualTo(USUAL);
        assertThat(JavaRuntime.parse("a", "-Xmx1g -Dx=y", USUAL)).isEqualTo(USUAL.with("-Xmx1g", "-Dx=y"));
        assertThat(JavaRuntime.parse("a", home + " -Xint", USUAL))
                .isEqualTo(new Jvm(java.toString(), List.of("-Xss2m", "-Xint")));
        assertThatThrownBy(() -> JavaRuntime.parse("a", folder.toString(), USUAL))
                .hasMessageContaining("has no bin/java");
        assertThatThrownBy(() -> JavaRuntime.of(List.of("-Xmx1g"), USUAL, folder))
                .hasMessageContaining("needs a name");
    }
}
