package merge2048.results.stats;

import java.util.Locale;
import java.util.OptionalDouble;
import merge2048.results.Result;
import org.jspecify.annotations.Nullable;

/**
 * One contestant's time on the later side of a comparison, divided by its time on the earlier one.
 *
 * @param ratio the quotient of its two rows: of their times, or of their ratios to a baseline
 * @param gap the same as a logarithm
 * @param own the ratio divided by the change that the contestants of its job share; null where that cannot be told
 * @param cold whether any time in it was measured before the code had warmed up
 */
public record Change(
        Result before,
        Result after,
        Ratio ratio,
        LogEstimate gap,
        @Nullable Ratio own,
        boolean cold) {
    /** A change in a word. */
    public enum Verdict {
        SLOWER,
        FASTER,
        NO_CLEAR_CHANGE,
        COLD;

        public boolean isClear() {
            return this == SLOWER || this == FASTER;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    public Verdict verdict() {
        if (cold) {
            return Verdict.COLD;
        }
        if (judged().isSlower()) {
            return Verdict.SLOWER;
        }
        return judged().isFaster() ? Verdict.FASTER : Verdict.NO_CLEAR_CHANGE;
    }

    /** The figure and the interval that the verdict rests on. */
    public Ratio judged() {
        return own == null ? ratio : own;
    }

    /** The change that all contestants of its job share, where that can be told. */
    public OptionalDouble shared() {
        return own == null ? OptionalDouble.empty() : OptionalDouble.of(ratio.value() / own.value());
    }
}
