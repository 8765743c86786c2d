package merge2048.harness;

import java.io.Serializable;

/**
 * What the runner asks of a fork for one turn.
 *
 * @param repeats how often the benchmark is to do its work, such as one search
 * @param round the fork's round, counted from 0
 */
public record Order(Purpose purpose, int repeats, int round) implements Serializable {
    /** What a turn is for. */
    public enum Purpose {
        WARM_UP,
        MEASURE,
        /** The last turn, which holds the kernel to the rules. */
        CHECK
    }
}
