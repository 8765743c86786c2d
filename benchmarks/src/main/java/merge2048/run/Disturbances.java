package merge2048.run;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import merge2048.run.Turn.Usage;

/** Finds signs that a heat was disturbed. It never looks at a score, so it cannot favour a result. */
final class Disturbances {
    static final String PAUSED = "the run was paused again and again, and a pause may have entered the scores";
    static final String NO_ANCHOR =
            "the fork that links the heats was cold or had failed, so later heats are not corrected for the machine's drift";
    static final String BUSY =
            "the machine was busy: other programs kept the forks from the CPU, so the intervals are wide and times too long";

    /** On an idle machine, the fork that waits least has a CPU for over 90% of its turns. */
    private static final double LEAST_CPU_SHARE = 0.75;

    /** A fork that waits for its turn should use no CPU at all. */
    private static final double MOST_CPU_SHARE_WHILE_WAITING = 0.2;

    /** Shorter spans are lost in the ticks of a CPU clock, and in the cost of handing out turns. */
    private static final double SHORTEST_SPAN_NANOS = 50e6;

    private Disturbances() {}

    static List<String> in(List<Measurement> heat) {
        List<String> found = new ArrayList<>();
        DoubleSummaryStatistics cpuShares = new DoubleSummaryStatistics();
        for (Measurement measurement : heat) {
            List<Turn> turns = measurement.turns();
            double waited = Turn.total(turns, Usage::waitNanos);
            if (measurement.fork().pace().inTurns()
                    && waited > SHORTEST_SPAN_NANOS
                    && Turn.total(turns, Usage::cpuWhileWaitingNanos) > MOST_CPU_SHARE_WHILE_WAITING * waited) {
                found.add(
                        measurement.fork().contestant()
                                + " kept a thread running between its turns, which slows its rivals: do not trust this ranking");
            }
            double wall = Turn.total(turns, Usage::wallNanos);
            if (wall > SHORTEST_SPAN_NANOS
                    && !measurement.fork().task().benchmark().timesPrograms()) {
                cpuShares.accept(Turn.total(turns, Usage::cpuNanos) / wall);
            }
        }
        // One kernel may wait for its collector or for its own threads, but only the machine holds all of them up.
        if (cpuShares.getCount() > 0 && cpuShares.getMax() < LEAST_CPU_SHARE) {
            found.add(BUSY);
        }
        return found;
    }
}
