package merge2048.results;

import java.util.List;

/**
 * What one JVM measured.
 *
 * @param round counted from 0; for forks that did not run in rounds, simply their number
 * @param iterations the scores of its measured iterations in order, where they are known
 * @param heatFactor how many times as long the machine took in this fork's heat as in the round's first heat; only
 *     files of formats 2 and 3 have any other than 1
 * @param cold whether it was measured before it had warmed up
 * @param bytes what one operation allocated; NaN if that was not counted
 */
public record Fork(int round, double score, List<Double> iterations, double heatFactor, boolean cold, double bytes) {}
