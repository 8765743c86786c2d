package merge2048.timing;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import merge2048.harness.Turn;
import merge2048.results.Disturbance;
import merge2048.results.OurBenchmark;

/** Finds signs that a heat was disturbed. It never looks at a score, so it cannot favour a result. */
final class DisturbanceFinder {
    static final Disturbance PAUSED = new Disturbance(
            Disturbance.Kind.UNEVEN, "the run was paused again and again, and a pause may have entered the scores");
    static final Disturbance BUSY = new Disturbance(
            Disturbance.Kind.BUSY_MACHINE,
            "the machine was busy: other programs kept the forks from the CPU, so the intervals are wide and times too long");

    private static final String KEPT_RUNNING =
            " kept a thread running between its turns, which slows its rivals: do not trust this ranking";

    /** On an idle machine, the fork that waits least has a CPU for over 90% of its turns. */
    private static final double LEAST_CPU_SHARE = 0.75;

    /** A fork that waits for its turn should use no CPU at all. */
    private static final double MOST_CPU_SHARE_WHILE_WAITING = 0.2;

    /** Shorter spans are lost in the ticks of a CPU clock, and in the cost of handing out turns. */
    private static final double SHORTEST_SPAN_NANOS = 50e6;

    private DisturbanceFinder() {}

    /** {@code heat} has the measured turns of each fork. */
    static List<Disturbance> in(Map<Contestant, List<Turn>> heat, OurBenchmark.Kind kind, int cpus) {
        List<Disturbance> found = new ArrayList<>();
        DoubleSummaryStatistics cpuShares = new DoubleSummaryStatistics();
        heat.forEach((contestant, turns) -> {
            double waited = Turn.total(turns, turn -> turn.waiting().wallNanos());
            double cpuWhileWaiting = Turn.total(turns, turn -> turn.waiting().cpuNanos());
            if (waited > SHORTEST_SPAN_NANOS && cpuWhileWaiting > MOST_CPU_SHARE_WHILE_WAITING * waited) {
                found.add(new Disturbance(Disturbance.Kind.UNEVEN, contestant + KEPT_RUNNING));
            }
            double wall = Turn.total(turns, Turn::wallNanos);
            if (wall > SHORTEST_SPAN_NANOS && kind != OurBenchmark.Kind.PROCESS) { // there, a fork only waits
                // A fork that fills all CPUs together with its own JIT, as a cold one can, has waited only for itself.
                double cpu = Turn.total(turns, Turn::cpuNanos);
                double withJitPerCpu = (cpu + Turn.total(turns, Turn::jitNanos)) / cpus;
                cpuShares.accept(Math.max(cpu, withJitPerCpu) / wall);
            }
        });
        // One kernel may wait for its collector or for its own threads, but only the machine holds all of them up.
        if (cpuShares.getCount() > 0 && cpuShares.getMax() < LEAST_CPU_SHARE) {
            found.add(BUSY);
        }
        return found;
    }
}
