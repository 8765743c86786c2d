package merge2048.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShellTest {
    @Test
    void aPosixShellGetsEveryWordAsText() {
        assertThat(Shell.POSIX.line(List.of("java", "-p", "kernel=a,b", "my $(boards).txt", "it's")))
                .hasValue("java -p kernel=a,b 'my $(boards).txt' 'it'\\''s'");
    }

    @Test
    void windowsGetsTheQuotesThatBothOfItsShellsTake() {
        assertThat(Shell.WINDOWS.line(
                        List.of("java", "-XX:+UseG1GC", "--continue", "results\\a & b.csv", "kernel=a,b")))
                .hasValue("java \"-XX:+UseG1GC\" --continue \"results\\a & b.csv\" \"kernel=a,b\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%PATH%.csv", "$(run).csv", "a\"b", "a`b", "my folder\\"})
    void aWordThatOneOfThemWouldActOnIsNotWritten(String word) {
        assertThat(Shell.WINDOWS.line(List.of("java", word))).isEmpty();
    }
}
