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
    static final Direction[] DIRECTIONS = Direction.values();

    final int levels;
    final int batches;
    private final Direction[][][] moves;

    Fan(int width, int depth) {
        int needed = 0;
        while (needed < depth && 1 << (2 * needed) < width) {
            needed++;
        }
        levels = needed;
        batches = ((1 << (2 * levels)) + width - 1) / width;
        moves = new Direction[batches][levels][width];
        for (int path = 0; path < batches * width; path++) {
            for (int level = 0; level < levels; level++) {
                moves[path / width][level][path % width] = DIRECTIONS[(path >> (2 * level)) & 3];
            }
        }
    }

    /** Plays one batch from slot {@code root} through the slots that follow it, and returns the last of them. */
    int spread(Workspace boards, int root, int batch) {
        for (int level = 0; level < levels; level++) {
            boards.moveEach(root + level, root + level + 1, moves[batch][level]);
        }
        return root + levels;
    }
}
