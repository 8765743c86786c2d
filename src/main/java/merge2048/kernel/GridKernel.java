package merge2048.kernel;

import merge2048.board.Direction;

/**
 * The easy way in: a kernel from one method over an {@code int[][]}. Each move costs a copy of the grid on top of that
 * method, and tiles stop at 2^30.
 */
public interface GridKernel extends MergeKernel {
    /** Plays one move in place; {@code tiles[row][column]} is 0 or a tile's face value. */
    void move(int[][] tiles, Direction direction);

    @Override
    default long maxTile() {
        return GridWorkspace.MAX_TILE;
    }

    @Override
    default long slotBytes(int size) {
        return (size + 1) * (24 + 4L * size);
    }

    @Override
    default Workspace open(int size, int slots) {
        return new GridWorkspace(this, size, slots);
    }
}
