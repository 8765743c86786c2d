package merge2048.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import merge2048.results.files.FileKind;
import merge2048.results.files.Output;

/** JMH's log of a hand-over. It goes to the file of {@code -o}, or else to standard error. */
final class JmhLog {
    private static final Pattern CONTROL_CHARACTER_BUT_TAB = Pattern.compile("[\\p{Cc}&&[^\t]]");

    private final Optional<Output> file;
    private final StringBuilder text = new StringBuilder();

    /** Refuses now what could not be written later, or must not be replaced. */
    JmhLog(Optional<Path> path) {
        file = path.map(given -> Output.at(given, FileKind.LOG));
    }

    void add(String line) {
        if (line.contains("JMH lock is ignored")) {
            return; // we hold that lock ourselves
        }
        if (file.isPresent()) {
            text.append(CONTROL_CHARACTER_BUT_TAB.matcher(line).replaceAll(" ")).append('\n');
        } else {
            Terminal.relay(line);
        }
    }

    void save(Output.Stage stage) {
        file.ifPresent(output -> output.save(text.toString(), stage));
    }
}
