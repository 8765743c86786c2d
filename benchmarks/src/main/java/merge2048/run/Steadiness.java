package merge2048.run;

import java.util.List;
import merge2048.run.Turn.Usage;

/**
 * Tells from a fork's turns whether it has warmed up. Its speed cannot tell: while the JIT works on a large method, the
 * Vector API runs a thousand times too slowly, and very steadily. So a fork is warm once its JIT has fallen quiet and its heap
 * has stopped growing. All times are CPU times, which a busy machine does not stretch.
 *
 * @param movesBatches whether the kernel moves many boards in a call. The JIT goes by counts of calls, so such a kernel needs
 *     more operations before a quiet JIT means anything.
 */
record Steadiness(boolean movesBatches) {
    /** How long the JIT must have been quiet. */
    private static final long WINDOW_NANOS = 150_000_000;

    private static final int WINDOW_OPERATIONS = 4;
    private static final int WINDOW_OPERATIONS_OF_BATCHES = 40;

    /** Where operations are very long, the window ends here however few it holds. */
    private static final long LONGEST_WINDOW_NANOS = 1_500_000_000;

    /** The JIT is never quite idle, for it also compiles JMH's code between the turns. */
    private static final double QUIET_SHARE = 0.25;

    /** A fork that is not steady after this much work, or this much time, is measured all the same. */
    private static final double LONGEST_WARM_UP_CPU_NANOS = 5e9;

    private static final double LONGEST_WARM_UP_WALL_NANOS = 30e9;

    /** A fork whose speed rose by this factor while its JIT was busy had not been steady after all. */
    private static final double SPEED_UP = 2;

    boolean isSteady(List<Turn> warmUp) {
        int needed = movesBatches ? WINDOW_OPERATIONS_OF_BATCHES : WINDOW_OPERATIONS;
        int start = warmUp.size();
        long cpu = 0;
        long operations = 0;
        while (cpu < (operations < needed ? LONGEST_WINDOW_NANOS : WINDOW_NANOS)) {
            if (--start < 1) { // the first turn holds the set-up
                return false;
            }
            cpu += warmUp.get(start).usage().cpuNanos();
            operations += warmUp.get(start).operations();
        }
        List<Turn> window = warmUp.subList(start, warmUp.size());
        return isJitQuiet(window) && !heapGrew(window);
    }

    static boolean hasTakenTooLong(List<Turn> warmUp) {
        List<Turn> afterSetUp = warmUp.subList(Math.min(1, warmUp.size()), warmUp.size());
        return afterSetUp.size() > 1
                && (Turn.total(afterSetUp, Usage::cpuNanos) > LONGEST_WARM_UP_CPU_NANOS
                        || Turn.total(afterSetUp, Usage::wallNanos) > LONGEST_WARM_UP_WALL_NANOS);
    }

    /** Whether the measured turns met a JVM that was still getting faster. A short warm-up alone does not make it so. */
    boolean wasCold(List<Turn> warmUp, List<Turn> measured) {
        if (heapGrew(measured)) {
            return true;
        }
        int third = (measured.size() + 2) / 3;
        double early = cpuPerOperation(measured.subList(0, third));
        double late = cpuPerOperation(measured.subList(measured.size() - third, measured.size()));
        return !isJitQuiet(measured) && (!isSteady(warmUp) || early > SPEED_UP * late);
    }

    private static boolean isJitQuiet(List<Turn> turns) {
        return Turn.total(turns, Usage::jitNanos) <= QUIET_SHARE * Turn.total(turns, Usage::cpuNanos);
    }

    private static boolean heapGrew(List<Turn> turns) {
        return turns.stream().anyMatch(turn -> turn.usage().heapGrew());
    }

    private static double cpuPerOperation(List<Turn> turns) {
        return Turn.total(turns, Usage::cpuNanos) / (double) Turn.operations(turns);
    }
}
