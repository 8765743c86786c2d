package merge2048.harness;

import java.util.Locale;
import merge2048.kernel.Game;

/** What the player of {@link LookaheadBenchmark} reads from a position to rate it. */
public enum Rating {
    /** Every cell, each with a weight that draws large tiles into one corner. */
    CELLS,
    SCORE,
    /** The number of empty cells. */
    EMPTY;

    long of(Game game, int size) {
        return switch (this) {
            case CELLS -> weighCells(game, size);
            case SCORE -> game.score();
            case EMPTY -> game.emptyCells();
        };
    }

    private static long weighCells(Game game, int size) {
        long sum = 0;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                sum += game.tile(row, column) * (row + column);
            }
        }
        return sum;
    }

    /** The name in lower case, as commands take it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
