package merge2048.results;

import java.util.List;

/**
 * A result as a run saves it, with its place in the ranking. Readers pass over that, and work it out anew from the forks.
 *
 * @param placing the cells under {@link #PLACING}, in their order
 */
public record SavedRow(Result result, List<String> placing) {
    static final List<String> PLACING = List.of("Ratio", "Ratio low", "Ratio high", "Rank low", "Rank high", "Verdict");

    public static SavedRow unranked(Result result, String verdict) {
        return new SavedRow(result, List.of("", "", "", "", "", verdict));
    }
}
