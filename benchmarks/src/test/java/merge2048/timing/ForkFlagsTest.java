package merge2048.timing;

import static merge2048.timing.Plans.contestant;
import static merge2048.timing.Plans.runtime;
import static org.assertj.core.api.Assertions.assertThat;

import merge2048.kernel.Kernels;
import merge2048.process.Jvm;
import merge2048.usercode.kernels.KernelSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForkFlagsTest {
    private static String flags(String args, Contestant contestant) {
        return String.join(
                " ",
                ForkFlags.of(
                        Plans.contests(args).get(0),
                        contestant,
                        Plans.request(args).inRounds()));
    }

    @Test
    void aWarmForkGetsAFixedHeapThatIsTouchedBeforehandAndNoClassArchive() {
        assertThat(flags("", contestant("flag")))
                .isEqualTo("-Xms128m -Xmx128m -XX:+AlwaysPreTouch -XX:+ExitOnOutOfMemoryError");
        assertThat(flags("", new Contestant(KernelSpec.of(Kernels.named("vector")), Plans.RUNTIME, Plans.FIT)))
                .startsWith(Jvm.ADD_VECTOR_MODULE)
                .endsWith("-XX:ObjectAlignmentInBytes=64");
    }

    @ParameterizedTest
    @CsvSource({"20, -Xmx128m", "300, -Xmx1024m", "9000, ''"})
    void theHeapGrowsWithWhatTheKernelHoldsUpToTheJvmsOwnLimit(long megabytes, String flag) {
        String flags = flags("", contestant("flag", Plans.RUNTIME, new Fit.Ready(megabytes << 20, false)));
        assertThat(flags.contains("-Xmx") ? flags.replaceAll(".*(-Xmx\\S+).*", "$1") : "")
                .isEqualTo(flag);
    }

    @ParameterizedTest
    @CsvSource({
        "-Xmx1g, -Xm",
        "-Xms1g, -Xm",
        "-XX:MaxRAMPercentage=50, -Xm",
        "-XX:-AlwaysPreTouch, PreTouch",
        "-XX:-ExitOnOutOfMemoryError, OutOfMemory"
    })
    void theUsersOwnFlagsWin(String users, String leftOut) {
        assertThat(flags("", contestant("flag"))).contains(leftOut);
        assertThat(flags("", contestant("flag", runtime("", users), Plans.FIT))).doesNotContain(leftOut);
    }

    @Test
    void aFirstCallMeetsAnOrdinaryJvm() {
        assertThat(flags("Cold", contestant("flag"))).isEqualTo(Jvm.ADD_VECTOR_MODULE + " -XX:+ExitOnOutOfMemoryError");
        assertThat(flags("-f 0", contestant("flag"))).isEqualTo(Jvm.ADD_VECTOR_MODULE);
    }
}
