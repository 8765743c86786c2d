package merge2048.usercode.judge;

/** The usual wrong ways to play one line. The wall is at index 0, and at the left in the examples. */
enum WrongSlide {
    /** The new tile merges with the next one that arrives: {@code 2 2 4} becomes {@code 8}. */
    MERGES_WITH_NEXT_TILE,
    /** The new tile also merges with the one in front of it: {@code 4 2 2} becomes {@code 8} too. */
    MERGES_IN_A_CHAIN,
    /** Merged cells are marked, but the new tile slides on: {@code 4 2 2} becomes {@code 8}, and {@code 2 2 4} is right. */
    SLIDES_ON_AFTER_MERGING,
    /** The whole move is repeated until nothing merges: {@code 2 2 4 4} becomes {@code 4 8}, and not {@code 8 4}. */
    REPEATS_THE_MOVE,
    /** All tiles advance by one cell at a time, and merge whenever they meet. */
    MERGES_AT_EVERY_STEP,
    /** {@code 2 2 2} becomes {@code 2 4}. */
    MERGES_THE_FAR_PAIR,
    /** {@code 2 0 2} becomes {@code 2 2}. */
    MERGES_BEFORE_SLIDING,
    /** {@code 2 2 8} becomes {@code 4 0 8}. */
    LEAVES_A_GAP;

    String description() {
        return switch (this) {
            case MERGES_WITH_NEXT_TILE,
                    MERGES_IN_A_CHAIN,
                    SLIDES_ON_AFTER_MERGING,
                    REPEATS_THE_MOVE,
                    MERGES_AT_EVERY_STEP -> "a tile merges twice in one move";
            case MERGES_THE_FAR_PAIR -> "of three equal tiles the wrong pair merges, the one farther from the wall";
            case MERGES_BEFORE_SLIDING -> "equal tiles do not merge across a gap";
            case LEAVES_A_GAP -> "the gap that a merge leaves is not closed";
        };
    }

    /** Plays the line in place. */
    void play(long[] line) {
        if (this != MERGES_BEFORE_SLIDING && this != MERGES_AT_EVERY_STEP) {
            closeGaps(line);
        }
        int last = line.length - 1;
        switch (this) {
            case MERGES_WITH_NEXT_TILE -> {
                for (int i = 0; i < last; i++) {
                    merge(line, i, i + 1);
                }
            }
            case MERGES_IN_A_CHAIN -> {
                for (int i = 0; i < last; i++) {
                    if (merge(line, i + 1, i)) {
                        play(line);
                    }
                }
            }
            case SLIDES_ON_AFTER_MERGING -> slideOnAfterMerging(line);
            case REPEATS_THE_MOVE -> {
                while (mergePairs(line)) {
                    closeGaps(line);
                }
            }
            case MERGES_AT_EVERY_STEP -> advanceCellByCell(line);
            case MERGES_THE_FAR_PAIR -> {
                for (int i = last; i > 0; i--) {
                    merge(line, i - 1, i);
                }
            }
            case MERGES_BEFORE_SLIDING, LEAVES_A_GAP -> mergePairs(line);
        }
        if (this != LEAVES_A_GAP) {
            closeGaps(line);
        }
    }

    private static void slideOnAfterMerging(long[] line) {
        boolean[] merged = new boolean[line.length];
        for (int start = 1; start < line.length; start++) {
            for (int i = start; i > 0; i--) {
                boolean meetsTile = line[i - 1] != 0;
                if ((meetsTile && merged[i - 1]) || !advance(line, i)) {
                    break;
                }
                merged[i - 1] |= meetsTile;
            }
        }
    }

    private static void advanceCellByCell(long[] line) {
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int i = 1; i < line.length; i++) {
                changed |= advance(line, i);
            }
        }
    }

    /** Moves a tile one cell toward the wall, into a gap or an equal tile, and returns whether it could. */
    private static boolean advance(long[] line, int from) {
        boolean canMove = line[from] != 0 && (line[from - 1] == 0 || line[from - 1] == line[from]);
        if (canMove) {
            line[from - 1] += line[from];
            line[from] = 0;
        }
        return canMove;
    }

    /** Merges equal neighbours from the wall outward, and returns whether there were any. */
    private static boolean mergePairs(long[] line) {
        boolean merged = false;
        for (int i = 1; i < line.length; i++) {
            merged |= merge(line, i, i - 1);
        }
        return merged;
    }

    private static boolean merge(long[] line, int from, int into) {
        boolean equalTiles = line[from] != 0 && line[from] == line[into];
        if (equalTiles) {
            line[into] *= 2;
            line[from] = 0;
        }
        return equalTiles;
    }

    private static void closeGaps(long[] line) {
        int free = 0;
        for (int i = 0; i < line.length; i++) {
            long tile = line[i];
            if (tile != 0) {
                line[i] = 0;
                line[free++] = tile;
            }
        }
    }
}
