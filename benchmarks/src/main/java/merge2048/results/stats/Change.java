package merge2048.results.stats;

import merge2048.results.Result;

/**
 * One contestant's time on one side of a {@link Comparison}, divided by its time on the other.
 *
 * @param ratio with an interval that allows for the machine's drift
 * @param worstCase the upper end of its interval without that allowance; NaN where there is no interval
 * @param toBaseline whether both times were first divided by the baseline's in their own runs
 * @param cold whether any of these times was measured before the code had warmed up
 */
public record Change(Result before, Result after, Ratio ratio, double worstCase, boolean toBaseline, boolean cold) {}
