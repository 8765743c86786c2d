package merge2048.timing;

import static merge2048.timing.Plans.contestant;
import static merge2048.timing.Plans.runtime;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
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
                        Plans.contests(args).get(0).with(List.of(contestant)),
                        contestant,
                        Plans.request(args).inRounds()));
    }

    @Test
    void aWarmForkGetsAFloorThatIsTouchedBeforehandAndNoCeilingAndNoClassArchive() {
        assertThat(flags("", contestant("flag")))
                .isEqualTo(
                        "-Xms128m -XX:SoftMaxHeapSize=128m -XX:GCTimeRatio=1 -XX:+AlwaysPreTouch -XX:+ExitOnOutOfMemoryError");
        assertThat(flags("", new Contestant(KernelSpec.of(Kernels.named("vector")), Plans.RUNTIME, Plans.FIT)))
                .startsWith(Jvm.ADD_VECTOR_MODULE)
                .endsWith("-XX:ObjectAlignmentInBytes=64");
    }

    @ParameterizedTest
    @CsvSource({"20, -Xms128m", "300, -Xms1024m", "9000, -XX:+AlwaysPreTouch"})
    void allGetTheFloorThatTheLargestNeedsUpToTheJvmsOwnLimit(long megabytes, String firstFlag) {
        Contestant small = contestant("flag");
        Contestant large = contestant("tables", Plans.RUNTIME, new Fit.Ready(megabytes << 20, false));
        Contest contest = Plans.contests("").get(0).with(List.of(small, large));
        assertThat(ForkFlags.of(contest, small, true))
                .startsWith(firstFlag)
                .isEqualTo(ForkFlags.of(contest, large, true));
    }

    @ParameterizedTest
    @CsvSource({
        "-Xmx1g, -Xm",
        "-Xms1g, -Xm",
        "-XX:MaxRAMPercentage=50, -Xm",
        "-XX:GCTimeRatio=9, GCTimeRatio",
        "-XX:-AlwaysPreTouch, PreTouch",
        "-XX:-ExitOnOutOfMemoryError, OutOfMemory"
    })
    void theUsersOwnFlagsWin(String users, String leftOut) {
        assertThat(flags("", contestant("flag"))).contains(leftOut);
        assertThat(flags("", contestant("flag", runtime("", users), Plans.FIT))).doesNotContain(leftOut);
    }

    @Test
    void shenandoahsSoftMaximumLeavesRoomForItsReserve() {
        assertThat(flags("", contestant("flag", runtime("", "-XX:+UseShenandoahGC"), Plans.FIT)))
                .startsWith("-Xms128m -XX:SoftMaxHeapSize=1038m ");
    }

    @Test
    void aFirstCallMeetsAnOrdinaryJvm() {
        assertThat(flags("Cold", contestant("flag"))).isEqualTo(Jvm.ADD_VECTOR_MODULE + " -XX:+ExitOnOutOfMemoryError");
        assertThat(flags("-f 0", contestant("flag"))).isEqualTo(Jvm.ADD_VECTOR_MODULE);
    }
}
