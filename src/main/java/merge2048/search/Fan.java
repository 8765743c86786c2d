package merge2048.search;

import merge2048.board.Direction;
import merge2048.kernel.Workspace;

/**
 * The first levels of a tree, which have too few boards to fill a batch. Every lane starts with the root, and plays the
 * moves that its number spells in base 4.
 *
 * <pre>width 16:  lane 0 up up, lane 1 down up, ... lane 15 right right</pre>
 *
 * At width 1 there are no such levels. A width that is no power of four needs several batches.
 */
final class Fan {
    /** The index of a direction is twice its axis, plus its side. */
    static final Direction[] DIRECTIONS = Direction.values();

    /** Levels of full batches that repay the moves of a fan above them. */
    static final int FULL_LEVELS = 4;

    final int levels;
    final int batches;
    private final Direction[][][] moves;

    private Fan(int batches, int levels, int width) {
        this.levels = levels;
        this.batches = batches;
        moves = new Direction[batches][levels][width];
    }

    /** Every sequence of the first moves. For several threads it goes deeper, so that they have batches to share out. */
    static Fan full(int width, int depth, int threads) {
        int levels = 0;
        while (levels < depth && 1 << (2 * levels) < width) {
            levels++;
        }
        if (threads > 1) {
            levels += Math.max(0, Math.min(Team.SPLIT_LEVELS, depth - levels - FULL_LEVELS));
        }
        Fan fan = new Fan(((1 << (2 * levels)) + width - 1) / width, levels, width);
        for (int path = 0; path < fan.batches * width; path++) {
            for (int level = 0; level < levels; level++) {
                fan.moves[path / width][level][path % width] = DIRECTIONS[(path >> (2 * level)) & 3];
            }
        }
        return fan;
    }

    /** Sequences that change axis at every move. Batch n ends on axis n, and a lane's number spells the sides in base 2. */
    static Fan zigzag(int width, int depth) {
        int levels = Math.min(depth, Integer.numberOfTrailingZeros(Integer.highestOneBit(width)));
        Fan fan = new Fan(2, levels, width);
        for (int batch = 0; batch < 2; batch++) {
            for (int level = 0; level < levels; level++) {
                int axis = (batch + levels - 1 - level) & 1;
                for (int lane = 0; lane < width; lane++) {
                    fan.moves[batch][level][lane] = DIRECTIONS[2 * axis + ((lane >> level) & 1)];
                }
            }
        }
        return fan;
    }

    /** Plays one batch from slot {@code root} through the slots that follow it, and returns the last of them. */
    int spread(Workspace boards, int root, int batch) {
        for (int level = 0; level < levels; level++) {
            boards.moveEach(root + level, root + level + 1, moves[batch][level]);
        }
        return root + levels;
    }
}
