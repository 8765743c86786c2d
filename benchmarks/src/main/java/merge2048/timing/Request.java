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
 * @param boards those of {@code --boards}
 * @param continued the run of {@code --continue}
 */
public record Request(
        JmhFlags jmh,
        boolean quick,
        @Nullable Duration time,
        @Nullable Run continued,
        boolean cold,
        List<Board> boards,
        List<String> kernelPaths,
        List<String> programs,
        List<String> runtimes,
        @Nullable String baseline) {
    /** Refuses options that do not go together. */
    public Request {
        Optional<String> flag = jmh.notOurs();
        if (flag.isPresent() && (quick || time != null || continued != null)) {
            String ours = quick ? "--quick" : time != null ? "--time" : "--continue";
            throw new BadInputException(ours + " does not go with " + flag.get()
                    + ", which hands the run to JMH; set JMH's pace with -f, -wi, -w, -i and -r");
        }
        if (!programs.isEmpty() && (cold || !kernelPaths.isEmpty() || !runtimes.isEmpty())) {
            throw new BadInputException(
                    "--program times whole processes, and does not go with --cold, --kernel-path or --runtime");
        }
    }

    /** Whether our runner times it, and not JMH itself. */
    public boolean inRounds() {
        return jmh.notOurs().isEmpty();
    }
}
