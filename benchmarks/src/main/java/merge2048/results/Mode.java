package merge2048.results;

import java.util.Optional;
import java.util.stream.Stream;

/** JMH's benchmark modes, in JMH's order. */
public enum Mode {
    THROUGHPUT("thrpt"),
    AVERAGE_TIME("avgt"),
    SAMPLE_TIME("sample"),
    SINGLE_SHOT("ss");

    private final String label;

    Mode(String label) {
        this.label = label;
    }

    public static Optional<Mode> parse(String label) {
        return Stream.of(values())
                .filter(mode -> mode.label.equalsIgnoreCase(label))
                .findFirst();
    }

    /** The short name that JMH's files and {@code -bm} use. */
    @Override
    public String toString() {
        return label;
    }
}
