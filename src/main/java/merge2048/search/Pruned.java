package merge2048.search;

import java.util.Arrays;
import java.util.List;
import merge2048.board.Board;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;

/**
 * Depth first, leaving out what cannot change the answer. The shortcuts that must read a board apply near the root,
 * where every lane holds the same one. A wide kernel then fans out for the last levels, and keeps the shortcuts that
 * hold for a whole batch.
 */
final class Pruned extends Solver {
    /** Levels of full batches below a fan: enough to repay the fan, few enough that the lanes stay alike. */
    private static final int FULL_LEVELS = 4;

    private final Fan fan;
    private final int fanLevel;
    private final Workspace boards;

    /** The tiles of lane 0 at each level, as they were last read. */
    private final long[][] tiles;

    private long ceiling;
    private long best;

    Pruned(MergeKernel kernel, int size, int depth) {
        super(kernel, size, depth);
        fan = new Fan(kernel.width(), depth);
        fanLevel = fan.levels == 0 ? depth - 1 : depth - fan.levels - FULL_LEVELS;
        boards = kernel.open(size, depth + 1);
        tiles = new long[depth + 1][size * size];
    }

    @Override
    long search(Board board) {
        boards.load(0, List.of(board));
        ceiling = board.ceiling(depth);
        best = 0;
        single(0, 0);
        return best;
    }

    /** Searches below a slot whose lanes all hold the same board. */
    private void single(int level, int last) {
        if (hopeless(level)) {
            return;
        }
        if (readMass(level, leastUseful(level)) < 2 * best) {
            return;
        }
        // A board that stood earlier on this path is searched there, with more moves left. Above all, this drops a
        // move that changes nothing, or only undoes the one before.
        for (int earlier = 0; earlier < level; earlier++) {
            if (Arrays.equals(tiles[earlier], tiles[level])) {
                return;
            }
        }
        if (level >= fanLevel) {
            for (int batch = 0; batch < fan.batches; batch++) {
                batched(fan.spread(boards, level, batch), last);
            }
            return;
        }
        for (int turn = 0; turn < 4 && best < ceiling; turn++) {
            boards.move(level, level + 1, Fan.DIRECTIONS[last ^ turn]);
            single(level + 1, last ^ turn);
        }
    }

    private void batched(int level, int last) {
        if (hopeless(level) || (level < depth - 1 && !boards.mayTotal(level, leastUseful(level), 2 * best))) {
            return;
        }
        // Opposite moves make the same tiles, in other places. Places no longer matter after the last move.
        int stride = level == depth - 1 ? 2 : 1;
        for (int turn = 0; turn < 4 && !hopeless(level); turn += stride) {
            boards.move(level, level + 1, Fan.DIRECTIONS[last ^ turn]);
            batched(level + 1, last ^ turn);
        }
    }

    /** Counts a slot's largest tile, and tells whether nothing below the slot can beat the best. */
    private boolean hopeless(int level) {
        long largest = boards.largest(level);
        best = Math.max(best, largest);
        // A move at most doubles the largest tile, and no sequence beats the root's ceiling.
        return largest << (depth - level) <= best || best == ceiling;
    }

    /**
     * The smallest tile that can become part of a new best, since a tile doubles at most once per move. A board whose
     * tiles from this one up total less than twice the best cannot beat it.
     */
    private long leastUseful(int level) {
        return Math.max((2 * best) >> (depth - level), 2);
    }

    /** Reads lane 0 into {@link #tiles}, and adds up its tiles of {@code least} or more. */
    private long readMass(int level, long least) {
        long[] board = tiles[level];
        long mass = 0;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                long tile = boards.tile(level, 0, row, column);
                board[row * size + column] = tile;
                mass += tile & -least; // a power of two keeps its bit if it is large enough
            }
        }
        return mass;
    }
}
