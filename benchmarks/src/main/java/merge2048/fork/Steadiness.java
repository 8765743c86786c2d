package merge2048.fork;

import java.util.List;
import merge2048.harness.Turn;

/**
 * Tells from a fork's turns whether it is warm. Its speed cannot tell: while the JIT works on a large method, the Vector API
 * runs a thousand times too slowly, and very steadily. So a fork is warm once its JIT has fallen quiet. All times are CPU
 * times, which a busy machine does not stretch.
 */
final class Steadiness {
    /** How long the JIT must have been quiet, in the fork's own working time. */
    private static final long WINDOW_NANOS = 300_000_000;

    /** The JIT goes by counts of calls, so the window also holds this many operations, unless that takes too long. */
    private static final int WINDOW_OPERATIONS = 40;

    private static final long LONGEST_WINDOW_NANOS = 1_500_000_000;

    /** The JIT is never quite idle, for it also compiles JMH's code between the turns. */
    private static final double QUIET_SHARE = 0.15;

    /** A kernel that makes garbage is slow until it has been once round the heap, for each new page costs a fault. */
    private static final long FRESH_BYTES = 16 << 20;

    /** A fork that is not steady after this much work is measured all the same. */
    private static final long CAP_NANOS = 5_000_000_000L;

    /** A fork whose speed rose by this while its JIT was busy had not been steady after all. */
    private static final double SPEED_UP = 2;

    private Steadiness() {}

    static boolean isSteady(List<Turn> turns) {
        int start = turns.size();
        long work = 0;
        long operations = 0;
        while (work < (operations < WINDOW_OPERATIONS ? LONGEST_WINDOW_NANOS : WINDOW_NANOS)) {
            if (--start < 1) { // the first turn holds the set-up
                return false;
            }
            work += turns.get(start).workNanos();
            operations += turns.get(start).result().getMetadata().getAllOps();
        }
        List<Turn> window = turns.subList(start, turns.size());
        return isQuiet(window) && !isFillingHeap(window);
    }

    private static boolean isFillingHeap(List<Turn> turns) {
        return turns.stream().mapToLong(Turn::freshBytes).sum() > FRESH_BYTES;
    }

    static boolean hasReachedCap(List<Turn> turns) {
        return turns.size() > 2 && work(turns.subList(1, turns.size())) > CAP_NANOS;
    }

    /** Whether the measured turns met code that was still getting faster. A short warm-up alone does not make it so. */
    static boolean wasCold(List<Turn> warmUp, List<Turn> measured) {
        if (measured.isEmpty()) {
            return !isSteady(warmUp);
        }
        if (!isSteady(warmUp)) {
            return !isQuiet(measured) || isFillingHeap(measured);
        }
        int third = (measured.size() + 2) / 3;
        double early = workPerOperation(measured.subList(0, third));
        double late = workPerOperation(measured.subList(measured.size() - third, measured.size()));
        return !isQuiet(measured) && early > SPEED_UP * late;
    }

    private static boolean isQuiet(List<Turn> turns) {
        return (double) turns.stream().mapToLong(Turn::jitNanos).sum() <= QUIET_SHARE * (double) work(turns);
    }

    private static long work(List<Turn> turns) {
        return turns.stream().mapToLong(Turn::workNanos).sum();
    }

    private static double workPerOperation(List<Turn> turns) {
        return (double) work(turns)
                / (double) turns.stream()
                        .mapToLong(turn -> turn.result().getMetadata().getAllOps())
                        .sum();
    }
}
