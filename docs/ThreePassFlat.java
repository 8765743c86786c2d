import java.util.Arrays;
import java.util.List;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;

/** The three passes of ThreePassGrid, in a workspace of their own. A move allocates nothing, and copies no board. */
public class ThreePassFlat implements MergeKernel {
    @Override
    public Workspace open(int size, int slots) {
        return new Boards(size, new int[slots][size * size], new int[size]);
    }

    /**
     * @param slots a board for each slot, row after row. A cell holds an exponent: 1 for a 2, 2 for a 4, or 0 if empty.
     * @param line scratch memory for the line that is being played
     */
    private record Boards(int size, int[][] slots, int[] line) implements Workspace {
        @Override
        public void move(int from, int to, Direction direction) {
            boolean vertical = direction == Direction.UP || direction == Direction.DOWN;
            boolean forward = direction == Direction.UP || direction == Direction.LEFT;
            int along = vertical ? size : 1; // from one cell of a line to the next
            int across = vertical ? 1 : size; // from one line to the next
            int firstWall = forward ? 0 : (size - 1) * along;
            Arrays.fill(slots[to], 0); // the target still holds an old board
            for (int index = 0; index < size; index++) {
                slide(slots[from], slots[to], firstWall + index * across, forward ? along : -along);
            }
        }

        /** Plays the line whose cells are {@code wall}, {@code wall + step} and so on. */
        private void slide(int[] source, int[] target, int wall, int step) {
            int count = 0;
            for (int i = 0; i < size; i++) { // close the gaps, on the way out of the source
                int exponent = source[wall + i * step];
                line[count] = exponent;
                count += exponent != 0 ? 1 : 0;
            }
            for (int i = 0; i + 1 < count; i++) { // merge
                if (line[i] == line[i + 1]) {
                    line[i]++;
                    line[i + 1] = 0;
                }
            }
            int cell = wall;
            for (int i = 0; i < count; i++) { // close the gaps again, on the way into the target
                target[cell] = line[i];
                cell += line[i] != 0 ? step : 0;
            }
        }

        @Override
        public void load(int slot, List<Board> boards) {
            for (int row = 0; row < size; row++) {
                for (int column = 0; column < size; column++) {
                    slots[slot][row * size + column] = boards.get(0).exponent(row, column);
                }
            }
        }

        @Override
        public long tile(int slot, int lane, int row, int column) {
            return Board.faceValue(slots[slot][row * size + column]);
        }

        @Override
        public long largest(int slot) {
            int largest = 0;
            for (int exponent : slots[slot]) {
                largest = Math.max(largest, exponent);
            }
            return Board.faceValue(largest);
        }
    }
}
