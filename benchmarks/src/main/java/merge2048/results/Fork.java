package merge2048.results;

import java.util.List;

/**
 * What one JVM measured.
 *
 * @param iterations the scores of its measured iterations in order, where they are known
 * @param heatFactor how many times as long the machine took in this fork's heat as in the round's first heat; 1 unless
 *     the field was too large for one heat
 * @param cold whether it was measured before it had warmed up
 */
public record Fork(double score, List<Double> iterations, double heatFactor, boolean cold) {
    public Fork(double score, List<Double> iterations) {
        this(score, iterations, 1, false);
    }
}
