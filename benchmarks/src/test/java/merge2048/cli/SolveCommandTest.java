package merge2048.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.ValueSource;

class SolveCommandTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"a", "a - b=c --depth 10", "--depth 3 --show-moves --threads 2 a", "--search dfs --kernel swar"})
    void theShortCutReadsArgumentsAsPicocliDoes(String line) {
        List<String> args = List.of(line.split(" "));
        JarCommand byPicocli = Arguments.parse("solve", args);
        assertThat(SolveCommand.ifPlain(args)).usingRecursiveComparison().isEqualTo(byPicocli);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--help",
                "--depth",
                "--depth x",
                "--depth 1 --depth 2",
                "--depth=3",
                "-- -a",
                "--show-moves=false"
            })
    void andLeavesTheRestToIt(String line) {
        assertThat(SolveCommand.ifPlain(List.of(line.split(" ")))).isNull();
    }

    @Test
    void anUnknownOptionIsCalledThat() {
        assertThatThrownBy(() -> Arguments.parse("compare", List.of("a.csv", "--basline", "flag")))
                .hasMessage("unknown option '--basline'; did you mean --baseline?");
    }

    @Test
    void aCommandWithoutQuotesGetsAHint() {
        assertThatThrownBy(() -> Arguments.parse("verify", List.of("--program", "python3", "mine.py")))
                .hasMessage("unexpected argument 'mine.py'; put a command in quotes, as in --program \"python3 a.py\"");
    }
}
