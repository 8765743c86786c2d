package merge2048.results.stats;

import merge2048.results.Result;

/**
 * One contestant's place in a ranking.
 *
 * @param nanos the time of one operation
 * @param forks how many forks that time rests on; 0 where the file does not tell
 * @param bestRank the best place that the data allow, counted from 1
 * @param worstRank the worst such place
 */
public record Standing(Result result, double nanos, int forks, int bestRank, int worstRank, Verdict verdict) {
    public String name() {
        return result.contestant();
    }
}
