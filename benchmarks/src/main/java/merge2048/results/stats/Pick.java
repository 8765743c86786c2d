package merge2048.results.stats;

import java.util.List;

/**
 * Which of some contestants to choose, or why there is no telling. A {@link Ranking} decides it, and reports only word it.
 * Each list has the fastest first.
 */
public sealed interface Pick {
    /** Those that a report may mark as the best: the winner, or the members of a tie. Otherwise there are none. */
    default List<Standing> leaders() {
        return List.of();
    }

    /** Every other is clearly slower. */
    record Clear(Standing winner, Standing runnerUp) implements Pick {
        @Override
        public List<Standing> leaders() {
            return List.of(winner);
        }
    }

    /** Any of these may be the fastest, and all of them had warmed up. */
    record Tie(List<Standing> leaders) implements Pick {}

    /** These had not warmed up, so they may be the fastest however slow they look. */
    record NotWarm(List<Standing> cold) implements Pick {}

    /** It has no rival with a score. */
    record Alone(Standing one) implements Pick {}

    /** None has a score. */
    record None() implements Pick {}
}
