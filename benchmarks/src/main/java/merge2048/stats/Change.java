package merge2048.stats;

import merge2048.results.Result;

/**
 * One contestant's time on one side of a {@link Comparison}, divided by its time on the other.
 *
 * @param toBaseline whether both times were first divided by the baseline's in their own runs
 * @param drift the largest ratio that the machine alone could explain, by what both runs show of it; 1 where the machine
 *     cancels, or the runs are too short to show it
 * @param cold whether either side was timed before it had warmed up
 */
public record Change(Result before, Result after, Ratio ratio, boolean toBaseline, double drift, boolean cold) {
    /** Whether it is more than so many percent slower, as far as the data go. Too little data is no excuse. */
    public boolean exceeds(double percent) {
        return ratio.value() > 1 + percent / 100;
    }

    public boolean isWithinDrift() {
        return ratio.value() <= drift;
    }
}
