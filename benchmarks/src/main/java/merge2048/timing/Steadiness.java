package merge2048.timing;

import java.util.List;
import merge2048.harness.Turn;

/**
 * Tells from a fork's turns whether it has warmed up. Its speed cannot tell: while the JIT works on a large method, the
 * Vector API runs a thousand times too slowly, and very steadily. So a fork is warm once its JIT has fallen quiet and its heap
 * has stopped growing. All times are CPU times, which a busy machine does not stretch.
 */
final class Steadiness {
    /** How long the JIT must have been quiet. */
    private static final long WINDOW_NANOS = 150_000_000;

    private static final int WINDOW_REPEATS = 4;

    /** The JIT goes by counts of calls, so a kernel that moves many boards in a call needs more repeats to show anything. */
    private static final int WINDOW_REPEATS_OF_BATCHES = 40;

    /** Where operations are very long, the window ends here however few it holds. */
    private static final long LONGEST_WINDOW_NANOS = 1_500_000_000;

    /** The JIT is never quite idle, for it also compiles JMH's code between the turns. */
    private static final double QUIET_SHARE = 0.25;

    /** A fork that is not steady after this much work, or this much time, is measured all the same. */
    private static final double LONGEST_WARM_UP_CPU_NANOS = 5e9;

    private static final double LONGEST_WARM_UP_WALL_NANOS = 30e9;

    private Steadiness() {}

    /** Whether the last turns of a warm-up were warm. */
    static boolean isSteady(List<Turn> warmUp, boolean movesBatches) {
        int needed = movesBatches ? WINDOW_REPEATS_OF_BATCHES : WINDOW_REPEATS;
        int start = warmUp.size();
        long cpu = 0;
        long repeats = 0;
        while (cpu < (repeats < needed ? LONGEST_WINDOW_NANOS : WINDOW_NANOS)) {
            if (--start < 1) { // the first turn holds the set-up
                return false;
            }
            cpu += warmUp.get(start).cpuNanos();
            repeats += warmUp.get(start).repeats();
        }
        return wereWarm(warmUp.subList(start, warmUp.size()));
    }

    /** The one test of warmth. It never looks at a score, so no fork is dropped for being slow. */
    static boolean wereWarm(List<Turn> turns) {
        return Turn.total(turns, Turn::jitNanos) <= QUIET_SHARE * Turn.total(turns, Turn::cpuNanos)
                && turns.stream().noneMatch(Turn::heapGrew);
    }

    static boolean hasTakenTooLong(List<Turn> warmUp) {
        List<Turn> afterSetUp = warmUp.subList(Math.min(1, warmUp.size()), warmUp.size());
        return afterSetUp.size() > 1
                && (Turn.total(afterSetUp, Turn::cpuNanos) > LONGEST_WARM_UP_CPU_NANOS
                        || Turn.total(afterSetUp, Turn::wallNanos) > LONGEST_WARM_UP_WALL_NANOS);
    }
}
