package merge2048.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class GivenFlagsTest {
    @Test
    void whatOpenJ9ListsOfItsOwnIsNoFlagOfTheUsers() {
        List<String> listed = List.of(
                "-Xoptionsfile=/j9/lib/options.default",
                "-Xlockword:mode=default",
                "-Xjcl:jclse29",
                "-Dcom.ibm.oti.vm.bootstrap.library.path=/j9/lib",
                "-Dsun.boot.library.path=/j9/lib",
                "-Djava.library.path=/j9/lib",
                "-Djava.home=/j9",
                "-Duser.dir=/work",
                "-Djava.class.path=.",
                "-Xmx1g",
                "-Djava.library.path=mine",
                "-Djava.class.path=benchmarks.jar",
                "-Dsun.java.command=merge2048.process.ChildJvm /tmp/task1 4711",
                "-Dsun.java.launcher=SUN_STANDARD",
                "-Dsun.java.launcher.pid=4712");
        assertThat(GivenFlags.among(listed)).containsExactly("-Xmx1g", "-Djava.library.path=mine");
    }

    @Test
    void onHotSpotEveryFlagIsTheUsers() {
        List<String> listed = List.of("-Djava.library.path=mine", "-XX:ThreadPriorityPolicy=1");
        assertThat(GivenFlags.among(listed)).isEqualTo(listed);
    }
}
