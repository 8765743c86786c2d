package merge2048.kernel;

import merge2048.board.Direction;

/**
 * The merge-flag solution as it is usually written, in place: each tile is picked up, and settles next to the last one. It
 * merges into that one instead if the two are equal and its flag is not yet set.
 *
 * <pre>2 0 2 4  ->  2 . . .  ->  4* . . .  ->  4* 4 0 0     (* merged)</pre>
 *
 * One pass per line, and a new array of flags for it.
 */
final class FlagTextbookKernel implements merge2048.kernel.GridKernel { // in full, for a copy in any package
    @Override
    public void move(int[][] tiles, Direction direction) {
        int size = tiles.length;
        boolean vertical = direction == Direction.UP || direction == Direction.DOWN;
        boolean wallFirst = direction == Direction.UP || direction == Direction.LEFT;
        int wall = wallFirst ? 0 : size - 1;
        int step = wallFirst ? 1 : -1;
        for (int line = 0; line < size; line++) {
            boolean[] merged = new boolean[size];
            int free = wall;
            for (int at = wall; at >= 0 && at < size; at += step) {
                int tile = vertical ? tiles[at][line] : tiles[line][at];
                if (tile == 0) {
                    continue;
                }
                tiles[vertical ? at : line][vertical ? line : at] = 0;
                int last = free - step;
                if (free != wall && !merged[last] && tile == (vertical ? tiles[last][line] : tiles[line][last])) {
                    tiles[vertical ? last : line][vertical ? line : last] = 2 * tile;
                    merged[last] = true;
                } else {
                    tiles[vertical ? free : line][vertical ? line : free] = tile;
                    free += step;
                }
            }
        }
    }
}
