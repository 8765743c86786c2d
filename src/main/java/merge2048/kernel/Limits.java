package merge2048.kernel;

import java.util.Locale;
import java.util.Optional;
import merge2048.board.BadInputException;
import merge2048.board.Direction;

/** Holds a caller to a kernel's limits, in the same words for every kernel. */
final class Limits {
    private Limits() {}

    static void check(MergeKernel kernel, Optional<String> refusal) {
        if (refusal.isPresent()) {
            throw refused(kernel, refusal.get());
        }
    }

    static void checkTile(MergeKernel kernel, long maxTile, long tile) {
        if (tile > maxTile) {
            throw refused(kernel, "holds tiles up to " + maxTile + ", not " + tile);
        }
    }

    static void checkNewTile(MergeKernel kernel, long maxTile, long tile) {
        if (tile < 2 || Long.bitCount(tile) != 1) {
            throw new BadInputException("a tile is a power of two from 2 up, not " + tile);
        }
        checkTile(kernel, maxTile, tile);
    }

    static void checkEmpty(int row, int column, long held) {
        if (held != 0) {
            throw new BadInputException("row " + row + ", column " + column + " already holds " + held);
        }
    }

    static void checkSameSize(String owner, int size, int given) {
        if (given != size) {
            throw new BadInputException("this " + owner + " takes size " + size + ", not " + given);
        }
    }

    static void checkIndex(String name, int index, int count) {
        if (index < 0 || index >= count) {
            throw outside(name, index, count);
        }
    }

    static BadInputException overflow(MergeKernel kernel, long maxTile, Direction direction) {
        String move = direction.name().toLowerCase(Locale.ROOT);
        return refused(kernel, "holds tiles up to " + maxTile + ", and moving " + move + " makes " + 2 * maxTile);
    }

    static BadInputException refused(MergeKernel kernel, String reason) {
        return new BadInputException("kernel " + kernel.name() + " " + reason);
    }

    static IndexOutOfBoundsException outside(String name, int index, int count) {
        return new IndexOutOfBoundsException(name + " " + index + " is not in 0 to " + (count - 1));
    }
}
