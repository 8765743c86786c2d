package merge2048.stats;

import merge2048.results.Result;

/** A row of a later file, and its time divided by that of the same row in the first file. */
public record Change(String source, Result result, Ratio ratio) {
    /** Whether it seems to be more than so many percent slower. */
    public boolean exceeds(double percent) {
        return ratio.value() > 1 + percent / 100;
    }

    /** Whether it exceeds that, and noise cannot explain it. With no interval, the scores alone decide. */
    public boolean isRegression(double percent) {
        return exceeds(percent) && (!ratio.hasInterval() || ratio.low() > 1);
    }
}
