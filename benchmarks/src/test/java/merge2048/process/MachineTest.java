package merge2048.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MachineTest {
    @Test
    void savedFlagsAndFailuresNameNoPathAndNoUser() {
        String user = System.getProperty("user.name");
        assertThat(Machine.shareable(
                        List.of("-Xmx1g", "-javaagent:/home/a b/x.jar=on", "-Dd=C:\\Users\\a", "-Dwho=" + user)))
                .containsExactly("-Xmx1g", "-javaagent:<path>=on", "-Dd=<path>", "-Dwho=<name>");
        assertThat(Machine.shareable("it threw IOException: /home/a/x (gone) / by zero"))
                .isEqualTo("it threw IOException: <path> (gone) / by zero");
    }
}
