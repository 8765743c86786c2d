package merge2048.kernel;

import java.util.ArrayDeque;
import java.util.Queue;
import merge2048.board.Direction;

/**
 * The queue solution as it is usually written: each line's tiles go into one queue, and come out merged into a second.
 *
 * <pre>2 0 2 4  ->  queue [2 2 4]  ->  merged [4 4]  ->  4 4 0 0</pre>
 *
 * Each line costs two new queues, which grow on long lines, and up to two boxes for each tile above 127.
 */
final class QueueTextbookKernel implements merge2048.kernel.GridKernel { // in full, for a copy in any package
    @Override
    public void move(int[][] tiles, Direction direction) {
        int size = tiles.length;
        boolean vertical = direction == Direction.UP || direction == Direction.DOWN;
        boolean wallFirst = direction == Direction.UP || direction == Direction.LEFT;
        for (int line = 0; line < size; line++) {
            Queue<Integer> queue = new ArrayDeque<>();
            for (int i = 0; i < size; i++) {
                int at = wallFirst ? i : size - 1 - i;
                int tile = vertical ? tiles[at][line] : tiles[line][at];
                if (tile != 0) {
                    queue.add(tile);
                }
            }
            Queue<Integer> merged = new ArrayDeque<>();
            while (!queue.isEmpty()) {
                int tile = queue.poll();
                if (!queue.isEmpty() && queue.peek() == tile) {
                    tile += queue.poll();
                }
                merged.add(tile);
            }
            for (int i = 0; i < size; i++) {
                int at = wallFirst ? i : size - 1 - i;
                tiles[vertical ? at : line][vertical ? line : at] = merged.isEmpty() ? 0 : merged.poll();
            }
        }
    }
}
