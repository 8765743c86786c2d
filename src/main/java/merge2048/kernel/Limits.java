package merge2048.kernel;

import java.util.Locale;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.board.Direction;

/** Holds a caller to a kernel's limits, in the same words for every kernel. */
final class Limits {
    private Limits() {}

    static void checkSize(MergeKernel kernel, int size) {
        int least = Math.max(kernel.minSize(), 1);
        int most = Math.min(kernel.maxSize(), Board.MAX_SIZE);
        if (size < least || size > most) {
            throw refused(kernel, "takes sizes " + least + " to " + most + ", not " + size);
        }
    }

    static void checkTile(MergeKernel kernel, long maxTile, long tile) {
        if (tile > maxTile) {
            throw refused(kernel, "holds tiles up to " + maxTile + ", not " + tile);
        }
    }

    static void checkIndex(String name, int index, int count) {
        if (index < 0 || index >= count) {
            throw outside(name, index, count);
        }
    }

    /** Whether a move would merge two of this tile: whether they follow each other in a line, gaps aside. */
    static boolean merges(Workspace boards, int size, int slot, int lane, Direction direction, long tile) {
        boolean vertical = direction == Direction.UP || direction == Direction.DOWN;
        for (int line = 0; line < size; line++) {
            long last = 0;
            for (int i = 0; i < size; i++) {
                long next = boards.tile(slot, lane, vertical ? i : line, vertical ? line : i);
                if (next == tile && last == tile) {
                    return true;
                }
                last = next == 0 ? last : next;
            }
        }
        return false;
    }

    static BadInputException overflow(MergeKernel kernel, long maxTile, Direction direction) {
        String move = direction.name().toLowerCase(Locale.ROOT);
        return refused(kernel, "holds tiles up to " + maxTile + ", and moving " + move + " makes " + 2 * maxTile);
    }

    static BadInputException refused(MergeKernel kernel, String reason) {
        return new BadInputException("kernel " + kernel.name() + " " + reason);
    }

    private static IndexOutOfBoundsException outside(String name, int index, int count) {
        return new IndexOutOfBoundsException(name + " " + index + " is not in 0 to " + (count - 1));
    }
}
