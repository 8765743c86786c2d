package merge2048.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class SolveCommandTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"a", "a - b=c --depth 10", "--depth 3 --show-moves --threads 2 a", "--search dfs --kernel swar"})
    void theShortCutReadsArgumentsAsPicocliDoes(String line) {
        List<String> args = List.of(line.split(" "));
        SolveCommand plain = new SolveCommand();
        plain.parse(args);
        assertThat(plain)
                .usingRecursiveComparison()
                .isEqualTo(CommandLine.populateCommand(new SolveCommand(), line.split(" ")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a --depth=3 b", "--show-moves a -- -b", "a --show-moves=false"})
    void andLeavesTheRestToIt(String line) {
        theShortCutReadsArgumentsAsPicocliDoes(line);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--depth", "--depth x", "--depth 1 --depth 2"})
    void withEveryMistake(String line) {
        assertThatThrownBy(() -> new SolveCommand().parse(List.of(line.split(" "))))
                .hasMessageContaining("'--depth'");
    }

    @Test
    void anUnknownOptionIsCalledThat() {
        assertThatThrownBy(() -> Main.command("compare").parse(List.of("a.csv", "--basline", "flag")))
                .hasMessage("unknown option '--basline'; did you mean --baseline?");
    }

    @Test
    void aCommandWithoutQuotesGetsAHint() {
        assertThatThrownBy(() -> Main.command("verify").parse(List.of("--program", "python3", "mine.py")))
                .hasMessage("unexpected argument 'mine.py'; put a command in quotes, as in --program \"python3 a.py\"");
    }
}
