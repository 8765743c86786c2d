package merge2048.timing;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.results.Run;
import org.jspecify.annotations.Nullable;

/**
 * What the user asked of a run: JMH's flags, and our own options. Whatever was not given is null or empty.
 *
 * @param runtimes the values of {@code --runtime}
 * @param boards those of {@code --boards}
 */
public record Request(
        JmhFlags jmh,
        Subject subject,
        Length length,
        List<String> runtimes,
        List<Board> boards,
        @Nullable String baseline) {
    /** What is to be timed. */
    public sealed interface Subject {}

    /** The built-in kernels and those of {@code --kernel-path}, on their first search if {@code cold}. */
    public record KernelRun(List<String> paths, boolean cold) implements Subject {}

    /** The programs of {@code --program}. */
    public record ProgramRun(List<String> programs) implements Subject {}

    /** The options that say how long our runner goes on: {@code --quick}, {@code --time} and {@code --continue}. */
    public record Length(
            boolean quick,
            @Nullable Duration time,
            @Nullable Run continued) {
        private Optional<String> firstGiven() {
            if (quick) {
                return Optional.of("--quick");
            }
            return time != null
                    ? Optional.of("--time")
                    : Optional.ofNullable(continued).map(run -> "--continue");
        }
    }

    /** Refuses options that do not go together. */
    public Request {
        if (jmh.firstUnsupportedFlag().isPresent() && length.firstGiven().isPresent()) {
            throw new BadInputException(length.firstGiven().get() + " does not go with "
                    + jmh.firstUnsupportedFlag().get()
                    + ", which hands the run to JMH; set JMH's pace with -f, -wi, -w, -i and -r");
        }
    }

    public @Nullable Run continued() {
        return length.continued;
    }

    /** Whether our runner times it, and not JMH itself. */
    public boolean inRounds() {
        return jmh.firstUnsupportedFlag().isEmpty();
    }
}
