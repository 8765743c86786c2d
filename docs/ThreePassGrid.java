import merge2048.board.Direction;
import merge2048.kernel.GridKernel;

/**
 * Plays each line in three passes: close the gaps, merge equal neighbours, and close the gaps again.
 *
 * <pre>2 0 2 4  ->  2 2 4 0  ->  4 0 4 0  ->  4 4 0 0</pre>
 */
public class ThreePassGrid implements GridKernel {
    @Override
    public void move(int[][] tiles, Direction direction) {
        int size = tiles.length;
        boolean vertical = direction == Direction.UP || direction == Direction.DOWN;
        boolean forward = direction == Direction.UP || direction == Direction.LEFT;
        for (int index = 0; index < size; index++) {
            int[] line = new int[size]; // a row or a column, from the wall outward
            for (int i = 0; i < size; i++) {
                int at = forward ? i : size - 1 - i;
                line[i] = vertical ? tiles[at][index] : tiles[index][at];
            }
            line = withoutGaps(line);
            merge(line);
            line = withoutGaps(line);
            for (int i = 0; i < size; i++) {
                int at = forward ? i : size - 1 - i;
                tiles[vertical ? at : index][vertical ? index : at] = line[i];
            }
        }
    }

    private static int[] withoutGaps(int[] line) {
        int[] closed = new int[line.length];
        int count = 0;
        for (int tile : line) {
            if (tile != 0) {
                closed[count++] = tile;
            }
        }
        return closed;
    }

    private static void merge(int[] line) {
        for (int i = 0; i + 1 < line.length; i++) {
            if (line[i] != 0 && line[i] == line[i + 1]) {
                line[i] *= 2;
                line[i + 1] = 0;
            }
        }
    }
}
