package merge2048.usercode.program;

import java.util.List;

/**
 * What one process made of one board.
 *
 * @param answer the number that it printed, if its kind is {@link Kind#ANSWER}
 * @param description what it did, to follow its name in a sentence: "printed 8", "crashed with exit code 1"
 * @param errors after a crash, the last lines of its standard error
 */
public record Outcome(Kind kind, long answer, String description, List<String> errors) {
    /** How a process ended. */
    public enum Kind {
        ANSWER,
        NO_NUMBER,
        CRASH,
        ENDLESS_OUTPUT,
        TIMEOUT
    }

    static Outcome of(long answer) {
        return new Outcome(Kind.ANSWER, answer, "printed " + answer, List.of());
    }

    static Outcome fault(Kind kind, String description) {
        return new Outcome(kind, 0, description, List.of());
    }

    public boolean isAnswer(long expected) {
        return kind == Kind.ANSWER && answer == expected;
    }
}
