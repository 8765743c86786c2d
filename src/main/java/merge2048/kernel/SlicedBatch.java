package merge2048.kernel;

import java.util.Arrays;

/** One slot of a bit-sliced workspace: 64 boards in the {@link SlicedLayout}, and which way round each of them lies. */
final class SlicedBatch {
    static final int LOW_PLANES = 4;
    static final int HIGH_PLANES = 2;

    /** The least exponent that needs the high planes. */
    static final int TALL = 1 << LOW_PLANES;

    /** Planes 0 to 3, which hold tiles up to 32768. */
    final long[] low;

    /** Planes 4 and 5, at {@link #half} the index. They are all zeros, and stay out of the cache, until the batch is tall. */
    final long[] high;

    /** For each strip, a position from which on it is empty in every lane. */
    final int[] lengths;

    /** The largest exponent in any lane. */
    int top;

    /** The lanes whose lines are rows, not columns. */
    long rows;

    /** The lanes whose positions count from the bottom or the right. */
    long backward;

    /** The lanes whose lines count from the bottom or the right. */
    long linesBackward;

    /** The lanes in which each strip is for now stored back to front, within its length. */
    long reversed;

    /** The lanes in which every line is known to have its tiles together, from position 0 on. */
    long packed;

    /** The unused longs at the start of both arrays of planes. */
    private final int pad;

    SlicedBatch(int strips, int cells, int pad) {
        this.pad = pad;
        low = new long[pad + cells * LOW_PLANES];
        high = new long[pad + cells * HIGH_PLANES];
        lengths = new int[strips];
    }

    static long bytes(int strips, int cells) {
        return 216 + (long) strips * Integer.BYTES + (long) cells * (LOW_PLANES + HIGH_PLANES) * Long.BYTES;
    }

    /** Where a group starts in the high planes, given where it starts in the low ones. */
    int half(int index) {
        return (index + pad) >> 1;
    }

    boolean tall() {
        return top >= TALL;
    }

    /** Empties the groups between two indexes of the low planes. */
    void clear(int from, int to) {
        Arrays.fill(low, from, to, 0);
        if (tall()) {
            Arrays.fill(high, half(from), half(to), 0);
        }
    }

    /** Whether the groups between two indexes of the low planes are empty in every lane. */
    boolean isEmpty(int from, int to) {
        return isZero(low, from, to) && (!tall() || isZero(high, half(from), half(to)));
    }

    static boolean isZero(long[] longs, int from, int to) {
        for (int i = from; i < to; i++) {
            if (longs[i] != 0) {
                return false;
            }
        }
        return true;
    }
}
