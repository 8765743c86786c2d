package merge2048.kernel;

import java.util.Stack;
import merge2048.board.Direction;

/**
 * The stack solution as it is usually written: each line's tiles are pushed from the far end, and popped in pairs where equal.
 *
 * <pre>2 0 2 4  ->  stack [4 2 2]  ->  4 4 0 0</pre>
 *
 * Each line costs a new {@code Stack}, whose methods are synchronized, and a box for each tile above 127.
 */
final class StackTextbookKernel implements merge2048.kernel.GridKernel { // in full, for a copy in any package
    @Override
    @SuppressWarnings("JdkObsolete") // it is what people write
    public void move(int[][] tiles, Direction direction) {
        int size = tiles.length;
        boolean vertical = direction == Direction.UP || direction == Direction.DOWN;
        boolean wallFirst = direction == Direction.UP || direction == Direction.LEFT;
        for (int line = 0; line < size; line++) {
            Stack<Integer> stack = new Stack<>();
            for (int i = size - 1; i >= 0; i--) {
                int at = wallFirst ? i : size - 1 - i;
                int tile = vertical ? tiles[at][line] : tiles[line][at];
                if (tile != 0) {
                    stack.push(tile);
                }
            }
            for (int i = 0; i < size; i++) {
                int at = wallFirst ? i : size - 1 - i;
                int tile = stack.isEmpty() ? 0 : stack.pop();
                if (!stack.isEmpty() && stack.peek() == tile) {
                    tile += stack.pop();
                }
                tiles[vertical ? at : line][vertical ? line : at] = tile;
            }
        }
    }
}
