package merge2048.results.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** A logarithmic axis, on which equal ratios are equal distances: a 3% gap and a 50-fold one can share a chart. */
record LogAxis(double low, double high, int start, int end) {
    record Tick(int at, String label) {}

    /** An axis over these values, with some room at each end. */
    static LogAxis over(double low, double high, int start, int end) {
        double room = Math.pow(Math.max(high / low, 1.3), 0.04);
        return new LogAxis(low / room, Math.max(high, low * 1.1) * room, start, end);
    }

    /** The pixel of a value, or of the nearer end if it is off the axis. */
    int at(double value) {
        double share = Math.log(value / low) / Math.log(high / low);
        return (int) Math.round(start + Math.max(0, Math.min(1, share)) * (end - start));
    }

    /** Round values, the fewer per decade the longer the axis. */
    List<Tick> ticks(String suffix) {
        int[] hundredths = steps(high / low);
        List<Tick> ticks = new ArrayList<>();
        for (int power = (int) Math.floor(Math.log10(low)); power <= Math.log10(high); power++) {
            for (int step : hundredths) {
                BigDecimal value = BigDecimal.valueOf(step, 2 - power);
                if (value.doubleValue() >= low && value.doubleValue() <= high) {
                    ticks.add(new Tick(
                            at(value.doubleValue()), value.stripTrailingZeros().toPlainString() + suffix));
                }
            }
        }
        return ticks;
    }

    private static int[] steps(double range) {
        if (range > 2000) {
            return new int[] {100};
        }
        if (range > 6) {
            return new int[] {100, 200, 500};
        }
        return range > 2
                ? new int[] {100, 150, 200, 300, 400, 500, 700}
                : new int[] {100, 110, 120, 140, 160, 180, 200, 250, 300, 350, 400, 450, 500, 600, 700, 800, 900};
    }
}
