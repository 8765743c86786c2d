package merge2048.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import merge2048.cli.Jar.Outcome;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The textbook kernels are examples to copy: a copy needs no change but a new name for its class. */
class TextbookCopyIT {
    @TempDir
    Path folder;

    private static String renamed(String idea) throws IOException {
        String name = idea + "TextbookKernel";
        return Files.readString(Jar.ROOT.resolve("src/main/java/merge2048/kernel/" + name + ".java"))
                .replace(name, "Mine");
    }

    private void assertPlays(String source) throws Exception {
        Files.writeString(folder.resolve("Mine.java"), source);
        assertThat(new Jar(folder).run("move right --kernel-path Mine.java --kernel Mine", "3\n2 2 2\n4 0 4\n8 2 0\n"))
                .isEqualTo(new Outcome(0, "3\n0 2 4\n0 0 8\n0 8 2\n", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Stack", "Queue", "Flag", "Rotate"})
    @Tag("slow")
    void aRenamedCopyLoads(String idea) throws Exception {
        assertPlays(renamed(idea));
    }

    @Test
    void aCopyMayLeaveItsPackage() throws Exception {
        assertPlays(renamed("Flag").replace("package merge2048.kernel;", ""));
    }
}
