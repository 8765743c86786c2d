package merge2048.kernel;

import merge2048.board.Direction;

/**
 * Moves bit-sliced boards. A kernel only ever slides toward position 0. Boards are turned to suit, and not turned back:
 * three masks per slot record how each lane lies. So each lane can play a direction of its own for the price of one
 * slide. A slide has two parts, and neither branches on a single board:
 *
 * <pre>
 * line        2  2  0  4  0  8
 * merge       4  _  _  _  4  8     the right tiles in the right order, with holes (_)
 * close by 1  4  _  _  4  8  0     what stands behind an odd number of holes moves by one; holes are now in pairs
 * close by 2  4  4  8  0  0  0     the same for pairs, then fours: log2(size) stages, or fewer if holes run out
 * </pre>
 *
 * The hot loops write their four planes out: C2 does not hoist the range checks that an inner loop leaves behind.
 */
abstract class SlicedWorkspace extends SlicedLayout {
    /** The lanes that have a hole at each position, indexed like a strip's first plane. */
    private final long[] holes;

    /** Closing holes uses their marks up, so the high planes need a copy. */
    private final long[] highHoles;

    SlicedWorkspace(int size, int slots, int lines) {
        super(size, slots, lines);
        holes = new long[size * PLANES * lines];
        highHoles = holes.clone();
    }

    /**
     * Reads a strip from index {@code wall} by {@code step}. It carries the last tile seen, p, and writes it one position
     * behind the cell being read, c. That write is a hole unless c is a tile and p is still open: not yet used up by a
     * merge. In packed lanes an empty cell counts as a tile that never merges, so their empty ends need no closing.
     */
    abstract void merge(long[] from, int wall, int step, long packed, long[] to, long[] holes);

    /** Whether some cell of a strip has a 1 in every plane where this exponent has. */
    abstract boolean covers(long[] strip, int exponent);

    /** {@link #merge} and {@link #covers} over all eight planes of a strip, with p kept in memory. */
    abstract boolean mergeTall(Batch from, int strip, int wall, int step, Batch to, long[] holes);

    /**
     * Plays one stage of closing holes, {@code gap} longs wide, and tells whether any are left. A mark stands at the far
     * end of each gap, and every second mark stays for the doubled gaps of the next stage.
     */
    abstract boolean close(long[] strip, long[] holes, int gap);

    /** Reverses a strip's positions in the given lanes. */
    abstract void reverse(long[] strip, long lanes);

    @Override
    public final void move(int from, int to, Direction direction) {
        move(batches[from], batches[to], -rowBit(direction), -backwardBit(direction));
    }

    private void move(Batch from, Batch to, long rows, long backward) {
        turn(from, rows, backward);
        boolean away = from.backward != backward;
        int cell = PLANES * lines();
        int wall = away ? (size - 1) * cell : 0;
        int step = away ? -cell : cell;
        boolean tall = from.top + 1 >= TALL;
        if (!tall) {
            to.shorten();
        }
        boolean grew = false; // no exponent can exceed top + 1, so whatever covers that equals it
        for (int i = 0; i < to.low.length; i++) {
            if (tall) {
                grew |= mergeTall(from, i, wall, step, to, holes);
                System.arraycopy(holes, 0, highHoles, 0, holes.length);
                closeAll(to.high[i], highHoles);
            } else {
                merge(from.low[i], wall, step, away ? 0 : from.packed, to.low[i], holes);
                grew = grew || covers(to.low[i], from.top + 1); // a hole holds a copy of some tile, which is harmless
            }
            closeAll(to.low[i], holes);
        }
        to.top = grew ? from.top + 1 : from.top;
        to.rows = rows;
        to.backward = backward;
        to.linesBackward = from.linesBackward;
        to.packed = -1;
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

    private void closeAll(long[] strip, long[] marks) {
        int gap = PLANES * lines();
        while (gap < strip.length && close(strip, marks, gap)) {
            gap *= 2;
        }
    }

    /** Turns a batch until every lane faces its wall, or every lane faces away: that one can be read from its far end. */
    private void turn(Batch batch, long rows, long backward) {
        long across = batch.rows ^ rows;
        if (across != 0) {
            transpose(batch.low, across);
            if (batch.top >= TALL) {
                transpose(batch.high, across);
            }
            long differ = (batch.backward ^ batch.linesBackward) & across;
            batch.rows = rows;
            batch.backward ^= differ;
            batch.linesBackward ^= differ;
            batch.packed &= ~across;
        }
        long away = batch.backward ^ backward;
        if (away != 0 && away != -1) {
            for (int i = 0; i < batch.low.length; i++) {
                reverse(batch.low[i], away);
                if (batch.top >= TALL) {
                    reverse(batch.high[i], away);
                }
            }
            batch.backward = backward;
            batch.packed &= ~away;
        }
    }

    private void transpose(long[][] strips, long lanes) {
        for (int line = 1; line < size; line++) {
            long[] one = strips[strip(line)];
            for (int position = 0; position < line; position++) {
                long[] other = strips[strip(position)];
                int i = index(line, position);
                int j = index(position, line);
                swap(one, i, other, j, lanes);
                swap(one, i + lines(), other, j + lines(), lanes);
                swap(one, i + 2 * lines(), other, j + 2 * lines(), lanes);
                swap(one, i + 3 * lines(), other, j + 3 * lines(), lanes);
            }
        }
    }

    static void swap(long[] one, int i, long[] other, int j, long lanes) {
        long a = one[i];
        long b = other[j];
        if (lanes == -1) { // common, and worth a branch
            one[i] = b;
            other[j] = a;
        } else {
            long differ = (a ^ b) & lanes;
            one[i] = a ^ differ;
            other[j] = b ^ differ;
        }
    }
}
