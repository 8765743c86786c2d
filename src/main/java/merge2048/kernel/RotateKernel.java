package merge2048.kernel;

import java.util.Arrays;
import merge2048.board.Direction;

/**
 * Turns the board until the move is "left", slides every row left, and turns it back.
 *
 * <pre>
 * down:  2 0  ->  2 2  ->  4 0  ->  0 0
 *        2 4      4 0      4 0      4 4
 * </pre>
 *
 * Two more copies of the board, for a slide that only ever walks forward through memory.
 */
final class RotateKernel extends BuiltInKernel {
    RotateKernel() {
        super("rotate", "turn the board, slide left, turn it back");
    }

    @Override
    public Workspace open(int size, int slots) {
        return new FlatWorkspace(this, size, slots) {
            private final int[] turned = new int[size * size];
            private final int[] slid = new int[size * size];

            @Override
            public void move(int from, int to, Direction direction) {
                checkMove(from, direction);
                int quarters = switch (direction) {
                    case LEFT -> 0;
                    case DOWN -> 1;
                    case RIGHT -> 2;
                    case UP -> 3;
                };
                if (from == to) {
                    moveInPlace(from, direction);
                } else if (quarters == 0) {
                    slideLeft(boards[from], boards[to]);
                } else {
                    turnClockwise(boards[from], turned, quarters);
                    slideLeft(turned, slid);
                    turnClockwise(slid, boards[to], 4 - quarters);
                }
            }

            private void turnClockwise(int[] from, int[] to, int quarters) {
                int corner = quarters == 1 ? size * (size - 1) : quarters == 2 ? size * size - 1 : size - 1;
                int down = quarters == 1 ? 1 : quarters == 2 ? -size : -1;
                int right = quarters == 1 ? -size : quarters == 2 ? -1 : size;
                for (int row = 0; row < size; row++) {
                    for (int column = 0, cell = corner + row * down; column < size; column++, cell += right) {
                        to[row * size + column] = from[cell];
                    }
                }
            }

            private void slideLeft(int[] from, int[] to) {
                Arrays.fill(to, 0);
                for (int wall = 0; wall < from.length; wall += size) {
                    int next = wall;
                    int open = 0;
                    for (int cell = wall; cell < wall + size; cell++) {
                        int tile = from[cell];
                        if (tile != 0 && tile == open) {
                            to[next - 1] = tile + 1;
                            open = 0;
                        } else if (tile != 0) {
                            to[next++] = tile;
                            open = tile;
                        }
                    }
                }
            }
        };
    }
}
