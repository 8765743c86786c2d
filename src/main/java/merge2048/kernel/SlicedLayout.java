package merge2048.kernel;

import java.util.Arrays;
import java.util.List;
import merge2048.board.Board;

/**
 * The bit-sliced layout of {@code swar} and {@code vector}. A cell of 64 boards is five {@code long}s, its
 * <em>planes</em>: bit i of plane p is bit p of that cell's exponent on board i.
 *
 * <p>A kernel slides a <em>strip</em> of lines at once, as many as it has {@code long}s in a register:
 *
 * <pre>
 * strip     position 0 (the wall) | position 1 | ...    one array
 * position  plane 0 | plane 1 | ... | plane 4
 * plane     line 0 | line 1 | ...                       one register
 * </pre>
 */
abstract class SlicedLayout implements Workspace {
    static final int LANES = Long.SIZE;
    static final int PLANES = 5;
    static final int MAX_EXPONENT = (1 << PLANES) - 1;
    static final long MAX_TILE = BuiltInKernel.face(MAX_EXPONENT);

    /** The least exponent that needs the last plane. Below it that plane is all zeros, and is left alone. */
    static final int TALL = 1 << (PLANES - 1);

    static final class Batch {
        final long[][] strips;

        /** The largest exponent in any lane. */
        int top;

        /** The lanes whose lines are rows, not columns. */
        long rows;

        /** The lanes whose positions count from the bottom or the right. */
        long backward;

        /** The lanes whose lines count from the bottom or the right. */
        long linesBackward;

        Batch(int size, int lines) {
            strips = new long[(size + lines - 1) / lines][size * PLANES * lines]; // spare lines stay empty
        }

        void clear() {
            for (long[] strip : strips) {
                Arrays.fill(strip, 0);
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
        return 64 + (size + lines - 1) / lines * (20 + 8L * size * PLANES * lines);
    }

    /** The lines in a strip, a power of two. A method, so that the JIT folds it into the indexes as a constant. */
    abstract int lines();

    /** All lanes if the exponent has a 0 in this plane, else none. */
    static long unneeded(int exponent, int plane) {
        return ((exponent >> plane) & 1L) - 1;
    }

    final long[] strip(Batch batch, int line) {
        return batch.strips[line >> Integer.numberOfTrailingZeros(lines())];
    }

    final int index(int line, int position) {
        return position * PLANES * lines() + (line & (lines() - 1));
    }

    @Override
    public final void load(int slot, List<Board> boards) {
        Batch batch = batches[slot];
        batch.rows = 0;
        batch.backward = 0;
        batch.linesBackward = 0;
        batch.clear();
        for (int i = 0; i < boards.size(); i++) {
            long lanes = 0;
            for (int lane = i; lane < LANES; lane += boards.size()) {
                lanes |= 1L << lane;
            }
            add(batch, boards.get(i), lanes);
        }
    }

    private void add(Batch batch, Board board, long lanes) {
        for (int column = 0; column < size; column++) {
            long[] strip = strip(batch, column);
            for (int row = 0; row < size; row++) {
                long exponent = board.exponent(row, column);
                int cell = index(column, row);
                for (int plane = 0; plane < PLANES; plane++) {
                    strip[cell + plane * lines()] |= lanes & -((exponent >> plane) & 1);
                }
            }
        }
        batch.top = Math.max(batch.top, Long.numberOfTrailingZeros(Math.max(board.largest(), 1)));
    }

    @Override
    public final long tile(int slot, int lane, int row, int column) {
        Batch batch = batches[slot];
        int line = flip(batch.linesBackward, lane, has(batch.rows, lane) ? row : column);
        int position = flip(batch.backward, lane, has(batch.rows, lane) ? column : row);
        return tile(strip(batch, line), index(line, position), lane);
    }

    private long tile(long[] strip, int cell, int lane) {
        int exponent = 0;
        for (int plane = 0; plane < PLANES; plane++) {
            exponent |= (int) ((strip[cell + plane * lines()] >>> lane) & 1) << plane;
        }
        return BuiltInKernel.face(exponent);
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
        int floor = Long.numberOfTrailingZeros(least);
        Arrays.fill(masses, 0);
        for (int line = 0; line < size && floor <= batches[slot].top; line++) {
            long[] strip = strip(batches[slot], line);
            for (int position = 0; position < size; position++) {
                int cell = index(line, position);
                long large = -1; // the lanes whose exponent is floor or more, judged by the planes so far
                for (int plane = 0; plane < PLANES; plane++) {
                    long ones = strip[cell + plane * lines()];
                    large = (ones & large) | ((ones | large) & unneeded(floor, plane));
                }
                for (; large != 0; large &= large - 1) {
                    int lane = Long.numberOfTrailingZeros(large);
                    masses[lane] += tile(strip, cell, lane);
                    if (masses[lane] >= total) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}
