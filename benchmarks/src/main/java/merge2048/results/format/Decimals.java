package merge2048.results.format;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Numbers as our files hold them, the same in every locale. */
public final class Decimals {
    private static final MathContext SIX_DIGITS = new MathContext(6);
    private static final int DECIMALS_OF_JMH = 6;

    private Decimals() {}

    /** Six significant digits, with no exponent. */
    public static String text(double value) {
        return Double.isFinite(value) ? significant(value).toPlainString() : "NaN";
    }

    /** The value that a file gives back. A run works with that, so that it and {@code compare} agree to the last digit. */
    public static double rounded(double value) {
        return Double.isFinite(value) ? significant(value).doubleValue() : value;
    }

    /** JMH's six decimals, and more where those would round a small score away. */
    static String score(double value) {
        if (!Double.isFinite(value)) {
            return "NaN";
        }
        int decimals = Math.max(DECIMALS_OF_JMH, significant(value).scale());
        return new BigDecimal(value).setScale(decimals, RoundingMode.HALF_EVEN).toPlainString();
    }

    private static BigDecimal significant(double value) {
        return new BigDecimal(value, SIX_DIGITS).stripTrailingZeros();
    }
}
