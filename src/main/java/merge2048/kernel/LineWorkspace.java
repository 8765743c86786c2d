package merge2048.kernel;

import java.util.Arrays;
import java.util.Objects;
import merge2048.board.Direction;

/** A flat board that is moved line by line, where a direction is only a first cell and a step. */
abstract class LineWorkspace extends FlatWorkspace {
    LineWorkspace(MergeKernel kernel, int size, int slots) {
        super(kernel, size, slots);
    }

    /** Plays one line, whose cells are {@code wall}, {@code wall + step} and so on, onto an empty line. */
    abstract void slide(int[] from, int[] to, int wall, int step);

    @Override
    public final void move(int from, int to, Direction direction) {
        checkMove(from, direction);
        Objects.checkIndex(from, boards.length); // before the target is cleared
        if (from == to) {
            moveInPlace(from, direction);
            return;
        }
        boolean vertical = direction == Direction.UP || direction == Direction.DOWN;
        boolean forward = direction == Direction.UP || direction == Direction.LEFT;
        int along = vertical ? size : 1;
        int across = vertical ? 1 : size;
        int corner = forward ? 0 : (size - 1) * along;
        int step = forward ? along : -along;
        Arrays.fill(boards[to], 0);
        for (int line = 0; line < size; line++) {
            slide(boards[from], boards[to], corner + line * across, step);
        }
    }
}
