package merge2048.usercode.kernels;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import merge2048.check.KernelCheck;
import merge2048.usercode.SourceCompiler;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the worked example of docs/your-kernel.md to the rules. */
@Tag("slow")
class ManualKernelsTest {
    @ParameterizedTest
    @ValueSource(strings = {"ThreePassGrid", "ThreePassFlat"})
    void passesTheWideCheck(String name, @TempDir Path scratch) throws IOException {
        SourceCompiler compiler = new SourceCompiler(scratch, Runtime.version().feature(), System.err::println);
        KernelPath path = KernelPath.of("", Path.of("../docs", name + ".java"), compiler);
        try {
            KernelSpec kernel = KernelSpec.allIn(path).get(0);
            assertThat(kernel.name()).isEqualTo(name);
            assertThat(KernelCheck.check(kernel.create())).isEmpty();
        } finally {
            path.loader().close(); // Windows cannot delete a jar that is open
        }
    }
}
