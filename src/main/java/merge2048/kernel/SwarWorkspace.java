package merge2048.kernel;

import static merge2048.kernel.SlicedBatch.TALL;

/** The gates of {@link SlicedWorkspace} in plain {@code long}s, where a strip is one line and a group is one cell. */
final class SwarWorkspace extends SlicedWorkspace {
    private static final int GROUP = SlicedBatch.LOW_PLANES;

    SwarWorkspace(MergeKernel kernel, int size, int slots) {
        super(kernel, size, slots);
    }

    @Override
    int lines() {
        return 1;
    }

    @Override
    void merge(long[] from, int wall, int step, long packed, long[] to, int start, int end) {
        long p0 = from[wall];
        long p1 = from[wall + 1];
        long p2 = from[wall + 2];
        long p3 = from[wall + 3];
        long open = p0 | p1 | p2 | p3;
        int last = end - GROUP;
        for (int i = start, j = wall + step; i < last; i += GROUP, j += step) {
            long c0 = from[j];
            long c1 = from[j + 1];
            long c2 = from[j + 2];
            long c3 = from[j + 3];
            long tile = c0 | c1 | c2 | c3;
            long differ = (c0 ^ p0) | (c1 ^ p1) | (c2 ^ p2) | (c3 ^ p3);
            long carry = open & tile & ~differ; // the lanes that merge; they add 1 to p
            tile |= packed;
            holes[i - start] = ~(tile & open);
            open = (tile | open) ^ carry;
            to[i] = p0 ^ carry;
            to[i + 1] = p1 ^ (carry & p0);
            to[i + 2] = p2 ^ (carry & p0 & p1);
            to[i + 3] = p3 ^ (carry & p0 & p1 & p2);
            p0 = c0 | (p0 & ~tile);
            p1 = c1 | (p1 & ~tile);
            p2 = c2 | (p2 & ~tile);
            p3 = c3 | (p3 & ~tile);
        }
        to[last] = p0 & open;
        to[last + 1] = p1 & open;
        to[last + 2] = p2 & open;
        to[last + 3] = p3 & open;
    }

    @Override
    void mergeTall(SlicedBatch from, int wall, int step, long packed, SlicedBatch to, int start, int end) {
        long p0 = from.low[wall];
        long p1 = from.low[wall + 1];
        long p2 = from.low[wall + 2];
        long p3 = from.low[wall + 3];
        long p4 = from.high[wall >> 1];
        long p5 = from.high[(wall >> 1) + 1];
        long open = p0 | p1 | p2 | p3 | p4 | p5;
        int last = end - GROUP;
        for (int i = start, j = wall + step; i < last; i += GROUP, j += step) {
            long c0 = from.low[j];
            long c1 = from.low[j + 1];
            long c2 = from.low[j + 2];
            long c3 = from.low[j + 3];
            long c4 = from.high[j >> 1];
            long c5 = from.high[(j >> 1) + 1];
            long tile = c0 | c1 | c2 | c3 | c4 | c5;
            long differ = (c0 ^ p0) | (c1 ^ p1) | (c2 ^ p2) | (c3 ^ p3) | (c4 ^ p4) | (c5 ^ p5);
            long carry = open & tile & ~differ;
            tile |= packed;
            holes[i - start] = ~(tile & open);
            open = (tile | open) ^ carry;
            to.low[i] = p0 ^ carry;
            to.low[i + 1] = p1 ^ (carry & p0);
            to.low[i + 2] = p2 ^ (carry & p0 & p1);
            to.low[i + 3] = p3 ^ (carry & p0 & p1 & p2);
            to.high[i >> 1] = p4 ^ (carry & p0 & p1 & p2 & p3);
            to.high[(i >> 1) + 1] = p5 ^ (carry & p0 & p1 & p2 & p3 & p4);
            p0 = c0 | (p0 & ~tile);
            p1 = c1 | (p1 & ~tile);
            p2 = c2 | (p2 & ~tile);
            p3 = c3 | (p3 & ~tile);
            p4 = c4 | (p4 & ~tile);
            p5 = c5 | (p5 & ~tile);
        }
        to.low[last] = p0 & open;
        to.low[last + 1] = p1 & open;
        to.low[last + 2] = p2 & open;
        to.low[last + 3] = p3 & open;
        to.high[last >> 1] = p4 & open;
        to.high[(last >> 1) + 1] = p5 & open;
    }

    @Override
    boolean close(SlicedBatch batch, int start, int end, int gap, boolean tall) {
        long[] low = batch.low;
        long[] high = batch.high;
        long odd = 0;
        long left = 0;
        for (int i = start; i < end - gap; i += GROUP) {
            int j = i + gap;
            long mark = holes[j - GROUP - start];
            holes[j - GROUP - start] = mark & odd;
            left |= mark & odd;
            odd ^= mark;
            low[i] = (low[i] & ~odd) | (low[j] & odd);
            low[i + 1] = (low[i + 1] & ~odd) | (low[j + 1] & odd);
            low[i + 2] = (low[i + 2] & ~odd) | (low[j + 2] & odd);
            low[i + 3] = (low[i + 3] & ~odd) | (low[j + 3] & odd);
            if (tall) {
                high[i >> 1] = (high[i >> 1] & ~odd) | (high[j >> 1] & odd);
                high[(i >> 1) + 1] = (high[(i >> 1) + 1] & ~odd) | (high[(j >> 1) + 1] & odd);
            }
        }
        for (int i = end - gap; i < end; i += GROUP) {
            low[i] &= ~odd;
            low[i + 1] &= ~odd;
            low[i + 2] &= ~odd;
            low[i + 3] &= ~odd;
            if (tall) {
                high[i >> 1] &= ~odd;
                high[(i >> 1) + 1] &= ~odd;
            }
        }
        return left != 0;
    }

    /** All lanes if the exponent has a 0 in this plane, else none. */
    private static long zeroIn(int exponent, int plane) {
        return ((exponent >> plane) & 1L) - 1;
    }

    @Override
    boolean covers(SlicedBatch batch, int start, int end, int exponent) {
        long[] low = batch.low;
        long found = 0;
        for (int i = start; i < end; i += GROUP) {
            long all = (low[i] | zeroIn(exponent, 0)) & (low[i + 1] | zeroIn(exponent, 1));
            all &= (low[i + 2] | zeroIn(exponent, 2)) & (low[i + 3] | zeroIn(exponent, 3));
            if (exponent >= TALL) {
                all &= (batch.high[i >> 1] | zeroIn(exponent, 4)) & (batch.high[(i >> 1) + 1] | zeroIn(exponent, 5));
            }
            found |= all;
        }
        return found != 0;
    }

    @Override
    void reverse(long[] cells, int start, int end, int group, long lanes) {
        for (int i = start, j = end - group; i < j; i += group, j -= group) {
            swap(cells, i, j, lanes);
            swap(cells, i + 1, j + 1, lanes);
            if (group == GROUP) {
                swap(cells, i + 2, j + 2, lanes);
                swap(cells, i + 3, j + 3, lanes);
            }
        }
    }

    @Override
    void pairOff(SlicedBatch batch, int start, int end, int exponent) {
        long[] low = batch.low;
        boolean tall = batch.tall() || exponent >= TALL;
        long odd = unpaired[0];
        for (int i = start; i < end; i += GROUP) {
            long equal = (low[i] ^ zeroIn(exponent, 0)) & (low[i + 1] ^ zeroIn(exponent, 1));
            equal &= (low[i + 2] ^ zeroIn(exponent, 2)) & (low[i + 3] ^ zeroIn(exponent, 3));
            if (tall) {
                equal &= (batch.high[i >> 1] ^ zeroIn(exponent, 4)) & (batch.high[(i >> 1) + 1] ^ zeroIn(exponent, 5));
            }
            long mark = marks[i >> 2] | equal;
            marks[i >> 2] = mark & odd;
            odd ^= mark;
        }
        unpaired[0] = odd;
    }
}
