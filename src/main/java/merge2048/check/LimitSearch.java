package merge2048.check;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import merge2048.board.Board;
import merge2048.kernel.MergeKernel;
import org.jspecify.annotations.Nullable;

/**
 * Finds the limits within which a kernel passes the wide check. It looks for one size at which the kernel is right with
 * small tiles. From there it widens the tiles, and then the sizes, until the kernel fails.
 *
 * <p>A kernel that is simply wrong also passes within some limits: one that merges a tile twice is right on 2×2. So
 * limits count only if they leave room for a real game, and if the kernel is not right again just beyond them.
 */
final class LimitSearch {
    /** A lower limit is a bug: {@code ==} on {@code Integer} objects, for one, is right up to the tile 128. */
    private static final long LOWEST_TILE_LIMIT = 256;

    private final MergeKernel kernel;
    private final @Nullable Slip mended;
    private final int firstWrongSize;
    private final KernelLimits declared;

    /**
     * A search on the kernel as it is, or as it would be without a slip.
     *
     * @param firstWrongSize where the wide check has failed, after it passed at the smaller sizes
     */
    LimitSearch(MergeKernel kernel, @Nullable Slip mended, int firstWrongSize) {
        this.kernel = kernel;
        this.mended = mended;
        this.firstWrongSize = firstWrongSize;
        declared = KernelLimits.of(kernel);
    }

    /** The sizes that a kernel may have been written for: 4 to 20, and then 3. */
    static IntStream likelySizes(KernelLimits declared) {
        int first = declared.usualSize();
        int last = Math.max(first, Math.min(declared.maxSize(), Samples.LARGEST_USUAL_SIZE));
        IntStream three = first == 4 && declared.minSize() <= 3 ? IntStream.of(3) : IntStream.empty();
        return IntStream.concat(IntStream.rangeClosed(first, last), three);
    }

    /** Empty for a kernel that is simply wrong. */
    Optional<KernelLimits> find() {
        long smallTile = Math.min(LOWEST_TILE_LIMIT, declared.maxTile());
        return likelySizes(declared)
                .mapToObj(size -> new KernelLimits(size, size, smallTile))
                .filter(this::isRightAtItsOneSize)
                .findFirst()
                .map(this::withLargerTiles)
                .map(this::withMoreSizes)
                .filter(this::leavesRoomForAGame)
                .filter(found -> !isRightAtLargerTiles(found) && !isRightAtFurtherSizes(found));
    }

    private boolean isRightAtItsOneSize(KernelLimits limits) {
        SizeCheck check = new SizeCheck(new AlteredKernel(kernel, limits, mended), limits.minSize());
        return !check.isRefused() && check.passes();
    }

    private KernelLimits withLargerTiles(KernelLimits start) {
        int size = start.minSize();
        long tile = declared.maxTile();
        while (tile > start.maxTile() && !isRightAtItsOneSize(new KernelLimits(size, size, tile))) {
            tile /= 2;
        }
        return new KernelLimits(size, size, tile);
    }

    private KernelLimits withMoreSizes(KernelLimits start) {
        long tile = start.maxTile();
        int min = start.minSize();
        while (min > declared.minSize() && isRight(min - 1, tile)) {
            min--;
        }
        int max = IntStream.of(Samples.sizes(kernel))
                .filter(size -> size > start.maxSize())
                .takeWhile(size -> size < firstWrongSize || isRight(size, tile))
                .max()
                .orElse(start.maxSize());
        while (max < declared.maxSize() && isRight(max + 1, tile)) { // the samples leave out some large sizes
            max++;
        }
        return new KernelLimits(min, max, tile);
    }

    /** Many faults need a line of four cells. So a kernel that stops at 3×3 must be one for that size alone. */
    private boolean leavesRoomForAGame(KernelLimits found) {
        return found.maxSize() >= declared.usualSize() || found.minSize() == found.maxSize();
    }

    /** Whether it merges the tiles above its limit rightly, as it does if only one entry of a table is wrong. */
    private boolean isRightAtLargerTiles(KernelLimits found) {
        long tile = 2 * found.maxTile();
        if (2 * tile > declared.maxTile()) {
            return false;
        }
        Board pairs = Grids.board(found.usualSize(), (row, column) -> row < 2 && column < 2 ? tile : 0);
        MergeKernel altered = new AlteredKernel(kernel, declared, mended);
        return Mismatch.in(() -> new Trial(altered, pairs).playOnce(List.of(pairs)))
                .isEmpty();
    }

    /** Whether it is right at the size after the first wrong one, as it is if only odd sizes go wrong. */
    private boolean isRightAtFurtherSizes(KernelLimits found) {
        int size = found.maxSize() < declared.maxSize() ? found.maxSize() + 2 : found.minSize() - 2;
        boolean canTell = size > 1 && size >= declared.minSize() && size <= declared.maxSize(); // nothing moves on 1×1
        return canTell && isRight(size, found.maxTile());
    }

    private boolean isRight(int size, long maxTile) {
        KernelLimits limits = new KernelLimits(declared.minSize(), declared.maxSize(), maxTile);
        return new SizeCheck(new AlteredKernel(kernel, limits, mended), size).passes();
    }
}
