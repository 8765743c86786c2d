package merge2048.search;

import merge2048.board.Board;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * Depth first, leaving out what cannot change the answer. The shortcuts that must read a board apply near the root,
 * where every lane holds the same one. A wide kernel then fans out for the last levels, and keeps the shortcuts that
 * hold for a whole batch.
 *
 * <pre>depth 10, width 64:  3 levels of single boards, 3 of fan, 4 of full batches</pre>
 *
 * Opposite moves make the same tiles, in other places: a run of n equal tiles gives n / 2 merges from either end. The
 * bounds look at the tiles alone, so where they drop a move, its opposite is not even played.
 */
final class Pruned extends Solver {
    /** The scouting is a part too, numbered after the boards of the split level. */
    private static final int SCOUT_PART = 1 << (2 * Team.SPLIT_LEVELS);

    private final Fan fan;

    /** The first moves of the scouting. A shallow search or a kernel without lanes has none: it would not pay. */
    private final @Nullable Fan scouts;

    private final int singleLevels;

    /** The level whose boards are the parts that threads claim. */
    private final int splitLevel;

    /** Used as a stack: the search below a slot writes only to higher ones. */
    private final Workspace boards;

    private final SeenBoards seen;
    private Progress progress = new Progress();

    /** A tile that no sequence from the root can exceed, so the search ends when it finds one. */
    private long ceiling;

    Pruned(MergeKernel kernel, int size, int depth) {
        super(kernel, size, depth);
        fan = Fan.full(kernel.width(), depth, 1);
        singleLevels = Math.max(0, fan.levels == 0 ? depth - 1 : depth - fan.levels - Fan.FULL_LEVELS);
        splitLevel = Math.min(singleLevels, Team.SPLIT_LEVELS);
        scouts = singleLevels > 0 && fan.levels > 0 ? Fan.zigzag(kernel.width(), depth) : null;
        boards = open(depth + singleLevels + 1);
        seen = new SeenBoards(size, singleLevels);
    }

    @Override
    void search(Board board, Progress progress) {
        this.progress = progress;
        ceiling = board.ceiling(depth);
        boards.load(0, asBatch(board));
        if (hopeless(0, depth)) {
            return;
        }
        if (scouts != null && progress.claim(SCOUT_PART)) {
            for (int axis = 0; axis < 2 && progress.best() < ceiling; axis++) {
                scout(scouts.spread(boards, 0, axis), depth - scouts.levels, axis);
            }
        }
        if (singleLevels > 0) {
            seen.clear();
            seen.read(boards, 0, 2);
            seen.add(depth);
        }
        single(0, 0, 0);
    }

    /**
     * Tries the sequences that change axis at every move. They are few and merge the most, so the real search starts
     * with a good best, and all its bounds bite sooner.
     */
    private void scout(int slot, int movesLeft, int lastAxis) {
        int axis = lastAxis ^ 1;
        int sides = movesLeft > 1 ? 2 : 1; // places no longer matter after the last move
        for (int side = 0; side < sides && !hopeless(slot, movesLeft); side++) {
            boards.move(slot, slot + 1, Fan.DIRECTIONS[2 * axis + side]);
            scout(slot + 1, movesLeft - 1, axis);
        }
    }

    /** Searches below a promising board that fills all lanes of a slot. {@code path} spells its moves in base 4. */
    private void single(int slot, int level, int path) {
        if (progress.best() >= ceiling || (level == splitLevel && !progress.claim(path))) {
            return;
        }
        int movesLeft = depth - level;
        int lastAxis = (path >> 1) & 1;
        if (level == singleLevels) {
            for (int batch = 0; batch < fan.batches; batch++) {
                int spread = fan.spread(boards, slot, batch);
                if (fan.levels == 0 || promising(spread, movesLeft - fan.levels)) {
                    batched(spread, movesLeft - fan.levels, lastAxis);
                }
            }
            return;
        }
        for (int turn = 0; turn < 2 && progress.best() < ceiling; turn++) {
            int direction = 2 * (lastAxis ^ 1 ^ turn); // the other axis first: it merges more, and so raises the best
            boards.move(slot, slot + 2, Fan.DIRECTIONS[direction]);
            if (!promising(slot + 2, movesLeft - 1) || !readAndWeigh(slot + 2, movesLeft - 1)) {
                continue;
            }
            // A board that was seen with as many moves left is searched there. Both sides are noted before either is
            // searched, because "left, right" often gives the same board as "right".
            boolean firstIsNew = seen.add(movesLeft - 1);
            boards.move(slot, slot + 1, Fan.DIRECTIONS[direction + 1]);
            boolean secondIsNew = readAndWeigh(slot + 1, movesLeft - 1) && seen.add(movesLeft - 1);
            if (firstIsNew) {
                single(slot + 2, level + 1, 4 * path + direction);
            }
            if (secondIsNew) {
                single(slot + 1, level + 1, 4 * path + direction + 1);
            }
        }
    }

    /** Searches below a promising batch. */
    private void batched(int slot, int movesLeft, int lastAxis) {
        for (int turn = 0; turn < 2 && progress.best() < ceiling; turn++) {
            int axis = lastAxis ^ turn; // the last axis first: a kernel that turns its boards turns them once
            boards.move(slot, slot + 1, Fan.DIRECTIONS[2 * axis]);
            if (promising(slot + 1, movesLeft - 1)) {
                batched(slot + 1, movesLeft - 1, axis);
                boards.move(slot, slot + 1, Fan.DIRECTIONS[2 * axis + 1]);
                batched(slot + 1, movesLeft - 1, axis);
            }
        }
    }

    /** Counts a slot's largest tile, and tells whether that alone shows that nothing below can beat the best. */
    private boolean hopeless(int slot, int movesLeft) {
        long largest = boards.largest(slot);
        progress.found(largest);
        long best = progress.best();
        return largest << movesLeft <= best || best >= ceiling; // a move at most doubles the largest tile
    }

    /** Whether some lane of a batch may still beat the best. */
    private boolean promising(int slot, int movesLeft) {
        if (hopeless(slot, movesLeft)) {
            return false;
        }
        long goal = 2 * progress.best();
        return boards.mayTotal(slot, leastUseful(goal, movesLeft), goal);
    }

    /** Reads a single board into {@link #seen}, and tells whether it has enough large tiles to beat the best. */
    private boolean readAndWeigh(int slot, int movesLeft) {
        long goal = 2 * progress.best();
        return seen.read(boards, slot, leastUseful(goal, movesLeft)) >= goal;
    }

    /**
     * The smallest tile that can become part of the goal, since a tile doubles at most once per move. A board whose
     * tiles from this one up total less than the goal cannot reach it.
     */
    private static long leastUseful(long goal, int movesLeft) {
        return Math.max(goal >> movesLeft, 2);
    }
}
