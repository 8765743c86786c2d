package merge2048.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class StatusLineTest {
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    private final PrintStream out = new PrintStream(screen, true, UTF_8);

    @Test
    void aTerminalHasEveryLineOfAStatusErasedBeforeTheNext() {
        StatusLine status = new StatusLine(out, true);
        status.show("one\ntwo\nthree");
        status.show("four");
        status.clear();
        status.clear();
        assertThat(screen.toString(UTF_8).replace("\033", "^"))
                .isEqualTo("^[?7lone\ntwo\nthree^[?7h" + "\r^[A^[A^[J" + "^[?7lfour^[?7h" + "\r^[J");
    }

    @Test
    void aLogGetsPlainLinesAndNoneTwiceInARow() {
        StatusLine status = new StatusLine(out, false);
        status.show("one");
        status.show("one");
        status.show("two");
        status.clear();
        assertThat(screen.toString(UTF_8).lines()).containsExactly("one", "two");
    }
}
