package merge2048.kernel;

import static merge2048.kernel.SlicedBatch.LOW_PLANES;
import static merge2048.kernel.SlicedBatch.TALL;

import java.util.Arrays;
import merge2048.board.Direction;

/**
 * Moves bit-sliced boards. A kernel only ever slides toward position 0. Boards are turned to suit, and not turned back:
 * masks in the {@link SlicedBatch} record how each lane lies. So each lane can play a direction of its own for the
 * price of one slide. A slide has two parts, and neither branches on a single board:
 *
 * <pre>
 * line        2  2  0  4  0  8
 * merge       4  _  _  _  4  8     the right tiles in the right order, with holes (_)
 * close by 1  4  _  _  4  8  0     what stands behind an odd number of holes moves by one; holes are now in pairs
 * close by 2  4  4  8  0  0  0     the same for pairs, then fours: log2(size) stages, or fewer if holes run out
 * </pre>
 *
 * Tiles gather near position 0 and line 0 in every lane, whichever way it lies, so on a sparse board most of each strip
 * is empty in all lanes. A slide stops where that part begins.
 *
 * <p>The abstract methods are the gates. Each works on one strip, between the indexes {@code start} and {@code end} of the
 * low planes. They write their planes out one by one: C2 does not hoist the range checks that an inner loop leaves
 * behind.
 */
abstract class SlicedWorkspace extends SlicedLayout {
    /** Up to this size, looking for empty ends costs more than it saves. */
    private static final int SMALL = 4;

    /** The lanes that have a hole at each position, indexed like the first plane of a strip that starts at {@link #pad}. */
    final long[] holes;

    /** For {@link #pairOff}: one plane's worth of marks for a whole batch, at a quarter of the index. */
    final long[] marks;

    /** For {@link #pairOff}: the lanes that have a mark left over, in each line of a register. */
    final long[] unpaired;

    /** Takes the place of a batch that is moved onto itself. */
    private SlicedBatch spare;

    SlicedWorkspace(MergeKernel kernel, int size, int slots) {
        super(kernel, size, slots);
        spare = newBatch();
        holes = new long[pad() + (size + 1) * group()];
        marks = new long[spare.low.length / LOW_PLANES + 1];
        unpaired = new long[lines()];
    }

    /**
     * Reads a strip from index {@code wall} by {@code step}. It carries the last tile seen, p, and writes it one position
     * behind the cell being read, c. That write is a hole unless c is a tile and p is still open: not yet used up by a
     * merge. In packed lanes an empty cell counts as a tile that never merges, so their empty ends need no closing.
     */
    abstract void merge(long[] from, int wall, int step, long packed, long[] to, int start, int end);

    /** {@link #merge} on six planes. It is a method apart because two more planes would slow the common case. */
    abstract void mergeTall(SlicedBatch from, int wall, int step, long packed, SlicedBatch to, int start, int end);

    /**
     * Plays one stage of closing holes, {@code gap} longs wide, and tells whether any are left. A mark stands at the far
     * end of each gap, and every second mark stays for the doubled gaps of the next stage.
     */
    abstract boolean close(SlicedBatch batch, int start, int end, int gap, boolean tall);

    /** The first two stages of {@link #close}, on a strip of three groups or more that is not tall. */
    boolean closeTwice(SlicedBatch batch, int start, int end) {
        return close(batch, start, end, group(), false) && close(batch, start, end, 2 * group(), false);
    }

    /** Whether some cell has a 1 in every plane where this exponent has. */
    abstract boolean covers(SlicedBatch batch, int start, int end, int exponent);

    /**
     * Adds the tiles of one exponent to {@link #marks}, and takes all marks in pairs: every second one stays. An odd one
     * out waits in {@link #unpaired}.
     */
    abstract void pairOff(SlicedBatch batch, int start, int end, int exponent);

    @Override
    public final void move(int from, int to, Direction direction) {
        checkMove(from, direction);
        move(from, to, -rowBit(direction), -backwardBit(direction));
    }

    @Override
    public final void moveEach(int from, int to, Direction[] directions) {
        checkMoveEach(from, directions);
        long rows = 0;
        long backward = 0;
        for (int lane = LANES - 1; lane >= 0; lane--) {
            rows = 2 * rows + rowBit(directions[lane]);
            backward = 2 * backward + backwardBit(directions[lane]);
        }
        move(from, to, rows, backward);
    }

    private static long rowBit(Direction direction) {
        return direction.ordinal() >> 1;
    }

    private static long backwardBit(Direction direction) {
        return direction.ordinal() & 1;
    }

    private void move(int fromSlot, int toSlot, long rows, long backward) {
        SlicedBatch from = batches[fromSlot];
        if (fromSlot == toSlot) {
            batches[toSlot] = spare;
            spare = from;
        }
        SlicedBatch to = batches[toSlot];
        if (size > SMALL && from.packed == -1 && from.reversed == 0) {
            trim(from);
        }
        if (from.rows != rows) {
            turn(from, from.rows ^ rows);
        }
        long away = from.backward ^ from.reversed ^ backward; // the lanes that are stored with their wall at the end
        if (away != 0 && away != -1) {
            reverse(from, away);
        }
        long packed = from.packed & ~(from.backward ^ backward);
        boolean tall = from.top + 1 >= TALL;
        if (to.tall() && !tall) {
            Arrays.fill(to.high, 0);
        }
        boolean grew = false; // no exponent can exceed top + 1, so whatever covers that equals it
        for (int strip = 0; strip < strips; strip++) {
            int start = start(strip);
            int end = end(from, strip);
            if (to.lengths[strip] > from.lengths[strip]) {
                to.clear(end, end(to, strip));
            }
            to.lengths[strip] = from.lengths[strip];
            if (end > start) {
                slide(from, to, start, end, away == -1, packed, tall);
                grew = grew || covers(to, start, end, from.top + 1);
            }
        }
        to.top = grew ? from.top + 1 : from.top;
        to.rows = rows;
        to.backward = backward;
        to.linesBackward = from.linesBackward;
        to.reversed = 0;
        to.packed = -1;
    }

    /** Shortens the strips of a packed batch, in which all that follows an empty group is empty too. */
    private void trim(SlicedBatch batch) {
        int unit = lines() == 1 ? 2 : 4; // round lengths: the processor foresees better where the loops end
        for (int strip = 0; strip < strips; strip++) {
            while (batch.lengths[strip] > 0) {
                int shorter = (batch.lengths[strip] - 1) & -unit;
                int end = start(strip) + shorter * group();
                if (!batch.isEmpty(end, end + group())) {
                    break;
                }
                batch.lengths[strip] = shorter;
            }
        }
    }

    private void slide(SlicedBatch from, SlicedBatch to, int start, int end, boolean away, long packed, boolean tall) {
        int wall = away ? end - group() : start;
        int step = away ? -group() : group();
        if (tall) {
            mergeTall(from, wall, step, packed, to, start, end);
        } else {
            merge(from.low, wall, step, packed, to.low, start, end);
        }
        int gap = group();
        boolean left = true;
        if (!tall && 2 * gap < end - start) {
            left = closeTwice(to, start, end);
            gap *= 4;
        }
        for (; left && gap < end - start; gap *= 2) {
            left = close(to, start, end, gap, tall);
        }
    }

    /**
     * Adds tiles up as the game would if any two could meet: the pairs of one exponent count as tiles of the next. The
     * answer is exact.
     */
    @Override
    public final boolean mayTotal(int slot, long least, long total) {
        SlicedBatch batch = batches[slot];
        int floor = Long.numberOfTrailingZeros(least);
        int goal = Long.numberOfTrailingZeros(total);
        if (batch.top < floor || batch.top >= goal) {
            return batch.top >= floor;
        }
        Arrays.fill(marks, 0);
        Arrays.fill(unpaired, 0);
        for (int exponent = floor; exponent < goal; exponent++) {
            for (int strip = 0; strip < strips; strip++) {
                pairOff(batch, start(strip), end(batch, strip), exponent);
            }
            long odd = 0; // the odd ones out pair off among themselves
            for (int line = 0; line < lines(); line++) {
                long mark = unpaired[line];
                unpaired[line] = mark & odd;
                odd ^= mark;
            }
        }
        return !SlicedBatch.isZero(marks, 0, marks.length) || !SlicedBatch.isZero(unpaired, 0, lines());
    }
}
