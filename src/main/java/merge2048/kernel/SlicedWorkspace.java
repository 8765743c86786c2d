package merge2048.kernel;

import merge2048.board.Direction;

/**
 * Moves bit-sliced boards. A kernel only ever slides toward position 0. Boards are turned to suit, and not turned back: three masks per slot record
 * how each lane lies. So each lane can play a direction of its own for the price of one slide. A slide has two parts,
 * and neither branches on a single board:
 *
 * <pre>
 * line        2  2  0  4  0  8
 * merge       4  _  _  _  4  8     the right tiles in the right order, with holes (_)
 * close by 1  4  _  _  4  8  0     what stands behind an odd number of holes moves by one; holes are now in pairs
 * close by 2  4  4  8  0  0  0     the same for pairs, then fours: log2(size) stages, or fewer if holes run out
 * </pre>
 *
 * Loops over the planes are written out: C2 does not hoist the range checks that it leaves behind for an inner loop.
 */
abstract class SlicedWorkspace extends SlicedLayout {
    SlicedWorkspace(int size, int slots, int lines) {
        super(size, slots, lines);
    }

    /** Merges the tiles of a strip, reading it from index {@code wall} by {@code step}, and marks the holes left. */
    abstract void merge(long[] from, int wall, int step, long[] to, boolean tall);

    /** Plays one stage of closing those holes, {@code gap} longs wide, and tells whether any are left. */
    abstract boolean close(long[] strip, int gap, boolean tall);

    /** Reverses a strip's positions in the given lanes. */
    abstract void reverse(long[] strip, long lanes);

    /** Whether some cell of a strip has a 1 in every plane where this exponent has. */
    abstract boolean covers(long[] strip, int exponent);

    @Override
    public final void move(int from, int to, Direction direction) {
        move(batches[from], batches[to], -rowBit(direction), -backwardBit(direction));
    }

    private void move(Batch from, Batch to, long rows, long backward) {
        if (from.rows != rows) {
            transpose(from, from.rows ^ rows);
        }
        // When every lane faces away from the wall, reading from the far end does as well as reversing.
        boolean away = from.backward == ~backward;
        int cell = PLANES * lines();
        boolean tall = from.top + 1 >= TALL;
        if (!tall && to.top >= TALL) {
            to.clear();
        }
        boolean grew = false;
        for (int i = 0; i < to.strips.length; i++) {
            long[] source = from.strips[i];
            long[] strip = to.strips[i];
            if (!away && from.backward != backward) {
                reverse(source, from.backward ^ backward);
            }
            merge(source, away ? source.length - cell : 0, away ? -cell : cell, strip, tall);
            int gap = cell;
            while (gap < strip.length && close(strip, gap, tall)) {
                gap *= 2;
            }
            // No exponent exceeds top + 1, so whatever covers it equals it.
            grew = grew || (from.top < MAX_EXPONENT && covers(strip, from.top + 1));
        }
        from.backward = away ? from.backward : backward;
        to.top = grew ? from.top + 1 : from.top;
        to.rows = rows;
        to.backward = backward;
        to.linesBackward = from.linesBackward;
    }

    @Override
    public final void moveEach(int from, int to, Direction[] directions) {
        long rows = 0;
        long backward = 0;
        for (int lane = 0; lane < LANES; lane++) {
            rows |= rowBit(directions[lane]) << lane;
            backward |= backwardBit(directions[lane]) << lane;
        }
        move(batches[from], batches[to], rows, backward);
    }

    private static long rowBit(Direction direction) {
        return direction.ordinal() >> 1;
    }

    private static long backwardBit(Direction direction) {
        return direction.ordinal() & 1;
    }

    private void transpose(Batch batch, long lanes) {
        boolean tall = batch.top >= TALL;
        for (int line = 1; line < size; line++) {
            long[] one = strip(batch, line);
            for (int position = 0; position < line; position++) {
                long[] other = strip(batch, position);
                int i = index(line, position);
                int j = index(position, line);
                swap(one, i, other, j, lanes);
                swap(one, i + lines(), other, j + lines(), lanes);
                swap(one, i + 2 * lines(), other, j + 2 * lines(), lanes);
                swap(one, i + 3 * lines(), other, j + 3 * lines(), lanes);
                if (tall) {
                    swap(one, i + 4 * lines(), other, j + 4 * lines(), lanes);
                }
            }
        }
        long differ = (batch.backward ^ batch.linesBackward) & lanes;
        batch.rows ^= lanes;
        batch.backward ^= differ;
        batch.linesBackward ^= differ;
    }

    static void swap(long[] one, int i, long[] other, int j, long lanes) {
        long a = one[i];
        long b = other[j];
        if (lanes == -1) { // most swaps, and worth a branch
            one[i] = b;
            other[j] = a;
        } else {
            long differ = (a ^ b) & lanes;
            one[i] = a ^ differ;
            other[j] = b ^ differ;
        }
    }
}
