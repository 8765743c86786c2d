package merge2048.kernel;

import java.util.Arrays;
import java.util.List;
import merge2048.board.Board;

/**
 * The bit-sliced layout of {@code swar} and {@code vector}. A cell of 64 boards is a few {@code long}s, its
 * <em>planes</em>: bit i of plane p is bit p of that cell's exponent on board i.
 *
 * <p>A kernel slides a <em>strip</em> of lines at once, as many as it has {@code long}s in a register:
 *
 * <pre>
 * strip     position 0 (the wall) | position 1 | ...    one array
 * position  plane 0 | plane 1 | plane 2 | plane 3
 * plane     line 0 | line 1 | ...                       one register
 * </pre>
 *
 * Four planes hold tiles up to 32768. Four more, in a second set of strips, are all zeros and stay out of the cache
 * until a batch is <em>tall</em> enough to need them.
 */
abstract class SlicedLayout implements Workspace {
    static final int LANES = Long.SIZE;
    static final int PLANES = 4;

    /** The least exponent that needs the high planes. */
    static final int TALL = 1 << PLANES;

    static final class Batch {
        final long[][] low;
        final long[][] high;

        /** The largest exponent in any lane. */
        int top;

        /** The lanes whose lines are rows, not columns. */
        long rows;

        /** The lanes whose positions count from the bottom or the right. */
        long backward;

        /** The lanes whose lines count from the bottom or the right. */
        long linesBackward;

        /** The lanes in which every line is known to have its tiles together, from position 0 on. */
        long packed;

        Batch(int size, int lines) {
            low = new long[(size + lines - 1) / lines][size * PLANES * lines]; // spare lines stay empty
            high = new long[low.length][low[0].length];
        }

        long[][] half(int plane) {
            return plane < PLANES ? low : high;
        }

        /** Keeps the high planes all zeros, when the batch is about to be filled without them. */
        void shorten() {
            if (top >= TALL) {
                clear(high);
            }
            top = 0;
        }
    }

    final int size;
    final Batch[] batches;
    private final long[] masses = new long[LANES];

    SlicedLayout(int size, int slots, int lines) {
        this.size = size;
        batches = new Batch[slots];
        Arrays.setAll(batches, slot -> new Batch(size, lines));
    }

    static long slotBytes(int size, int lines) {
        return 96 + (size + lines - 1) / lines * (40 + 16L * size * PLANES * lines);
    }

    /** The lines in a strip, a power of two. A method, so that the JIT folds it into the indexes as a constant. */
    abstract int lines();

    /** All lanes if the exponent has a 0 in this plane, else none. */
    static long unneeded(int exponent, int plane) {
        return ((exponent >> plane) & 1L) - 1;
    }

    final int strip(int line) {
        return line >> Integer.numberOfTrailingZeros(lines());
    }

    final int index(int line, int position) {
        return position * PLANES * lines() + (line & (lines() - 1));
    }

    private static void clear(long[][] strips) {
        for (long[] strip : strips) {
            Arrays.fill(strip, 0);
        }
    }

    @Override
    public final void load(int slot, List<Board> boards) {
        Batch batch = batches[slot];
        batch.rows = 0;
        batch.backward = 0;
        batch.linesBackward = 0;
        batch.packed = 0;
        batch.shorten();
        clear(batch.low);
        for (int i = 0; i < boards.size(); i++) {
            long lanes = 0;
            for (int lane = i; lane < LANES; lane += boards.size()) {
                lanes |= 1L << lane;
            }
            Board board = boards.get(i);
            batch.top = Math.max(batch.top, Long.numberOfTrailingZeros(Math.max(board.largest(), 1)));
            add(batch.low, board, 0, lanes);
            if (batch.top >= TALL) {
                add(batch.high, board, PLANES, lanes);
            }
        }
    }

    private void add(long[][] strips, Board board, int firstPlane, long lanes) {
        for (int column = 0; column < size; column++) {
            long[] strip = strips[strip(column)];
            for (int row = 0; row < size; row++) {
                long bits = board.exponent(row, column) >> firstPlane;
                int cell = index(column, row);
                for (int plane = 0; plane < PLANES; plane++) {
                    strip[cell + plane * lines()] |= lanes & -((bits >> plane) & 1);
                }
            }
        }
    }

    @Override
    public final long tile(int slot, int lane, int row, int column) {
        Batch batch = batches[slot];
        int line = flip(batch.linesBackward, lane, has(batch.rows, lane) ? row : column);
        int position = flip(batch.backward, lane, has(batch.rows, lane) ? column : row);
        return tile(batch, strip(line), index(line, position), lane);
    }

    private long tile(Batch batch, int strip, int cell, int lane) {
        int high = batch.top >= TALL ? nibble(batch.high[strip], cell, lane) : 0;
        return BuiltInKernel.face((high << PLANES) | nibble(batch.low[strip], cell, lane));
    }

    private int nibble(long[] strip, int cell, int lane) {
        int nibble = 0;
        for (int plane = 0; plane < PLANES; plane++) {
            nibble |= (int) ((strip[cell + plane * lines()] >>> lane) & 1) << plane;
        }
        return nibble;
    }

    private int flip(long lanes, int lane, int coordinate) {
        return has(lanes, lane) ? size - 1 - coordinate : coordinate;
    }

    private static boolean has(long lanes, int lane) {
        return ((lanes >>> lane) & 1) != 0;
    }

    @Override
    public final long largest(int slot) {
        return BuiltInKernel.face(batches[slot].top);
    }

    @Override
    public final boolean mayTotal(int slot, long least, long total) {
        Batch batch = batches[slot];
        int floor = Long.numberOfTrailingZeros(least);
        Arrays.fill(masses, 0);
        for (int line = 0; line < size && floor <= batch.top; line++) {
            for (int position = 0; position < size; position++) {
                int cell = index(line, position);
                long large = atLeast(batch.low[strip(line)], cell, floor, -1);
                if (batch.top >= TALL) {
                    large = atLeast(batch.high[strip(line)], cell, floor >> PLANES, large);
                }
                for (; large != 0; large &= large - 1) {
                    int lane = Long.numberOfTrailingZeros(large);
                    masses[lane] += tile(batch, strip(line), cell, lane);
                    if (masses[lane] >= total) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** The lanes whose nibble is above the lowest of {@code floor}, and of those where it is equal, {@code ties}. */
    private long atLeast(long[] strip, int cell, int floor, long ties) {
        long large = ties;
        for (int plane = 0; plane < PLANES; plane++) {
            long ones = strip[cell + plane * lines()];
            large = (ones & large) | ((ones | large) & unneeded(floor, plane));
        }
        return large;
    }
}
