package merge2048.kernel;

import java.util.Optional;
import java.util.Set;
import merge2048.board.BadInputException;
import merge2048.board.Board;

/**
 * One way to play moves. To wrap a solution that works on an {@code int[][]}, implement {@link GridKernel} instead.
 *
 * <p>A kernel describes itself and opens {@link Workspace}s, which hold the boards in the kernel's own layout. It is
 * never told how deep a search is, and so cannot spare itself work on the last move.
 *
 * <p>Callers keep to the limits that a kernel states, and {@link #refusal} tells them in advance. The kernels of this
 * library also enforce them: see {@link Workspace}. A kernel never falls back to other code under its own name.
 */
public interface MergeKernel {
    /** The name in commands and results: by default, the class's simple name. */
    default String name() {
        return getClass().getSimpleName();
    }

    /** How it works, in a few words. */
    default String idea() {
        return "a kernel of your own";
    }

    /** How many boards it likes to move together: the number of lanes in a batch. */
    default int width() {
        return 1;
    }

    /** The smallest board that it takes. A kernel for 4×4 alone returns 4 here and from {@link #maxSize()}. */
    default int minSize() {
        return 1;
    }

    /** The largest board that it takes. It takes every size from {@link #minSize()} up to this one. */
    default int maxSize() {
        return Board.MAX_SIZE;
    }

    /** The largest tile that it can hold, before or after a move. */
    default long maxTile() {
        return Board.MAX_TILE;
    }

    /**
     * Whether several threads may use it at once, each with workspaces of its own. Return true only if it keeps no
     * scratch memory in a field, static or not.
     *
     * <p>Otherwise searches and games use it on one thread at a time. Kernels of different classes can share a static field,
     * so there is one lock for all such kernels: that of {@code MergeKernel.class}. A game takes it for each call.
     */
    default boolean isThreadSafe() {
        return false;
    }

    /** What it asks of its JVM. */
    default Set<JvmNeed> needs() {
        return Set.of();
    }

    /** Why it cannot run in this JVM, such as a missing module; empty when it can. */
    default Optional<String> unavailable() {
        return Optional.empty();
    }

    /** About how many bytes of heap one slot takes, so that a search can refuse a tree that cannot fit. */
    default long slotBytes(int size) {
        return 24 + 4L * size * size * width();
    }

    /**
     * Allocates {@code slots} batches of boards of one size, and whatever scratch memory moving them needs.
     *
     * @throws BadInputException if the size is not in {@link #minSize()} to {@link #maxSize()}, or there is no slot
     */
    Workspace open(int size, int slots);

    /** Why it cannot take boards of this size; empty when it can. */
    default Optional<String> sizeRefusal(int size) {
        int least = Math.max(minSize(), 1);
        int most = Math.min(maxSize(), Board.MAX_SIZE);
        if (size < least || size > most) {
            return Optional.of("takes sizes " + (size < least ? "from " + least : "up to " + most) + ", not " + size);
        }
        return Optional.empty();
    }

    /** Why it cannot play every sequence of so many moves from this board; empty when it can. */
    default Optional<String> refusal(Board board, int moves) {
        Optional<String> wrongSize = sizeRefusal(board.size());
        if (wrongSize.isPresent()) {
            return wrongSize;
        }
        long ceiling = board.ceiling(moves);
        if (ceiling > maxTile()) {
            return Optional.of("holds tiles up to " + maxTile() + ", and this board may reach " + ceiling);
        }
        return unavailable();
    }
}
