package merge2048.results.stats;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/**
 * Takes the machine's changing speed out of the times of contestants that played different rounds. The logarithm of each
 * fork's time is taken as a contestant's effect plus a round's, and both are fitted by least squares. Every time, ratio and
 * change of a report comes from this one fit, so they all agree.
 */
final class Effects {
    private static final double PRECISION = 1e-12;
    private static final int MOST_PASSES = 10_000;

    private Effects() {}

    /**
     * Each contestant's time in an average round. For one that played every round, that is the mean of its forks.
     *
     * @param logsByRound for each contestant, the logarithms of its forks' times
     */
    static double[] of(List<Map<Integer, Double>> logsByRound) {
        double[] effects = new double[logsByRound.size()];
        // Each set of effects follows from the other, so they are computed in turn.
        Map<Integer, Double> rounds = new HashMap<>();
        double moved = Double.POSITIVE_INFINITY;
        for (int pass = 0; pass < MOST_PASSES && moved > PRECISION; pass++) {
            moved = 0;
            for (int one = 0; one < effects.length; one++) {
                double next = meanWithout(rounds, logsByRound.get(one));
                moved = Math.max(moved, Math.abs(next - effects[one]));
                effects[one] = next;
            }
            rounds = ofRounds(logsByRound, effects);
        }
        double averageRound = rounds.values().stream()
                .mapToDouble(Double::doubleValue)
                .average()
                .orElse(0);
        return DoubleStream.of(effects).map(effect -> effect + averageRound).toArray();
    }

    private static double meanWithout(Map<Integer, Double> rounds, Map<Integer, Double> logs) {
        return logs.entrySet().stream()
                .mapToDouble(fork -> fork.getValue() - rounds.getOrDefault(fork.getKey(), 0.0))
                .average()
                .orElse(0);
    }

    private static Map<Integer, Double> ofRounds(List<Map<Integer, Double>> logsByRound, double[] effects) {
        Map<Integer, Double> sums = new HashMap<>();
        Map<Integer, Integer> counts = new HashMap<>();
        for (int one = 0; one < effects.length; one++) {
            for (Map.Entry<Integer, Double> fork : logsByRound.get(one).entrySet()) {
                sums.merge(fork.getKey(), fork.getValue() - effects[one], Double::sum);
                counts.merge(fork.getKey(), 1, Integer::sum);
            }
        }
        sums.replaceAll((round, sum) -> sum / counts.getOrDefault(round, 1));
        return sums;
    }
}
