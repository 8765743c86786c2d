package merge2048.results.stats;

import java.util.OptionalDouble;
import merge2048.results.Result;
import org.jspecify.annotations.Nullable;

/**
 * One contestant's time on the later side of a comparison, divided by its time on the earlier one.
 *
 * @param ratio the quotient of its two rows: of their times, or of their ratios if it is {@code toBaseline}
 * @param gap the same as a logarithm
 * @param own the ratio divided by the change that the contestants of its job share; null where that cannot be told
 * @param cold whether any time in it was measured before the code had warmed up
 */
public record Change(
        Result before,
        Result after,
        Ratio ratio,
        Estimate gap,
        @Nullable Ratio own,
        boolean toBaseline,
        boolean cold) {
    /** What tells most about the contestant itself. */
    public Ratio judged() {
        return own == null ? ratio : own;
    }

    /** The change that all contestants of its job share, where that can be told. */
    public OptionalDouble shared() {
        return own == null ? OptionalDouble.empty() : OptionalDouble.of(ratio.value() / own.value());
    }

    /** The same, to be judged by its plain time, as {@code --fail-if-slower} does. */
    public Change plain() {
        return new Change(before, after, ratio, gap, null, toBaseline, cold);
    }
}
