package merge2048.timing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import merge2048.harness.Turn;
import merge2048.results.Fork;
import merge2048.results.format.Decimals;

/** The figures of one fork, from the turns in which it was measured. */
record ForkScores(Contest contest, List<Turn> measured) {
    /** JMH allocates about this much in each turn. It is not put down to the kernel. */
    private static final long OVERHEAD_BYTES_PER_TURN = 64;
    /** The same for the JVM, while it swaps in compiled code. */
    private static final long OVERHEAD_BYTES_PER_FORK = 2048;

    Fork toFork(int round, Fork.WarmUp warmUp) {
        return new Fork(round, score(measured), iterationScores(), warmUp, bytesPerOperation());
    }

    /** The turns are shared out among the iterations that were asked for. */
    private List<Double> iterationScores() {
        int count = contest.pace().measurement().iterations();
        long turns = measured.size();
        List<Double> scores = new ArrayList<>();
        for (int iteration = 0; iteration < count; iteration++) {
            int from = (int) (iteration * turns / count);
            int to = (int) ((iteration + 1) * turns / count);
            scores.add(score(measured.subList(from, to)));
        }
        return scores;
    }

    private double bytesPerOperation() {
        if (!contest.timesWarmCode()) {
            return Double.NaN;
        }
        ToLongFunction<Turn> bytes = turn -> turn.work().bytes();
        long overhead = OVERHEAD_BYTES_PER_TURN * measured.size() + OVERHEAD_BYTES_PER_FORK;
        return Turn.total(measured, bytes) > overhead ? Decimals.rounded(perOperation(measured, bytes)) : 0;
    }

    /** Total time over total operations. A mean of the turns would give a slow turn's few operations too much weight. */
    private double score(List<Turn> turns) {
        double nanos = perOperation(turns, turn -> turn.work().timedNanos());
        return Decimals.rounded(contest.unit().fromNanos(nanos));
    }

    private double perOperation(List<Turn> turns, ToLongFunction<Turn> amount) {
        return Turn.total(turns, amount) / (Turn.total(turns, Turn::repeats) * contest.operationsPerRepeat());
    }
}
