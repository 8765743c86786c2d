import java.util.ArrayDeque;
import java.util.Deque;
import merge2048.board.Direction;
import merge2048.kernel.GridKernel;

/** The solution that most people write first: each line goes through a queue of boxed tiles. */
public class DequeKernel implements GridKernel {
    @Override
    public void move(int[][] tiles, Direction direction) {
        int size = tiles.length;
        boolean vertical = direction == Direction.UP || direction == Direction.DOWN;
        boolean forward = direction == Direction.UP || direction == Direction.LEFT;
        for (int line = 0; line < size; line++) {
            Deque<Integer> queue = new ArrayDeque<>();
            for (int i = 0; i < size; i++) {
                int at = forward ? i : size - 1 - i;
                int tile = vertical ? tiles[at][line] : tiles[line][at];
                if (tile != 0) {
                    queue.add(tile);
                }
            }
            for (int i = 0; i < size; i++) {
                int at = forward ? i : size - 1 - i;
                int tile = queue.isEmpty() ? 0 : queue.remove();
                if (!queue.isEmpty() && queue.element() == tile) {
                    tile += queue.remove();
                }
                tiles[vertical ? at : line][vertical ? line : at] = tile;
            }
        }
    }
}
