package merge2048.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.Stream;
import merge2048.process.Jvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class RunOptionsTest {
    private static final Jvm PLAIN = new Jvm("/opt/jdk/bin/java", List.of("-Xmx1g"));

    @ParameterizedTest
    @CsvSource({"20s, 20", "5m, 300", "1h30m, 5400", "2 min, 120", "1.5m, 90", "0.5h, 1800"})
    void readsATime(String text, int seconds) {
        assertThat(Durations.parse(text)).hasSeconds(seconds);
    }

    @ParameterizedTest
    @ValueSource(strings = {"20", "-1m", "", "soon", "1m30", "5 days"})
    void refusesWhatIsNoTime(String text) {
        assertThatThrownBy(() -> Durations.parse(text)).hasMessageStartingWith("--time needs a time with its unit");
    }

    @Test
    void theCommandToRepeatKeepsEveryNameAsTextAndDropsTheLengthAndTheFile() {
        List<String> args = List.of("-f", "3", "--boards", "my $(boards).txt", "-rff", "a.csv", "--time=1m", "--cold");
        assertThat(RepeatCommand.of(PLAIN, args))
                .startsWith("java", "-Xmx1g", "-jar")
                .endsWith("--boards", "my $(boards).txt", "--cold")
                .hasSize(7);
    }

    @Test
    void aCommandThatMayHoldASecretIsNotShown() {
        assertThat(RepeatCommand.of(PLAIN.with("-Dkey=a"), List.of())).isEmpty();
        assertThat(RepeatCommand.of(PLAIN, List.of("--runtime", "a=-Xint -Dkey=a")))
                .isEmpty();
    }

    @Test
    void noOptionThatPicocliWritesIsFinal() {
        assertThat(Stream.concat(
                        Stream.of(new RunCommand()), Main.COMMANDS.stream().map(Main::command)))
                .flatMap(command -> new CommandLine(command).getCommandSpec().args())
                .isNotEmpty()
                .noneMatch(arg -> Modifier.isFinal(((Field) arg.userObject()).getModifiers()));
    }
}
