package merge2048.kernel;

/**
 * Moves 64 boards at once in plain {@code long}s, one line at a time. {@link SlicedLayout} has the layout, and
 * {@link SlicedWorkspace} a worked line.
 *
 * <p>Every operation is a logic gate on 64 lanes: about 35 per cell to merge, and 15 for each stage of closing holes.
 */
final class SwarKernel extends BuiltInKernel {
    SwarKernel() {
        super("swar", "64 boards per long, bit-sliced");
    }

    @Override
    public int width() {
        return SlicedLayout.LANES;
    }

    @Override
    public long slotBytes(int size) {
        return SlicedLayout.slotBytes(size, 1);
    }

    @Override
    public Workspace open(int size, int slots) {
        return new Longs(size, slots);
    }

    private static final class Longs extends SlicedWorkspace {
        Longs(int size, int slots) {
            super(size, slots, 1);
        }

        @Override
        int lines() {
            return 1;
        }

        @Override
        void merge(long[] from, int wall, int step, long packed, long[] to, long[] holes) {
            long p0 = from[wall];
            long p1 = from[wall + 1];
            long p2 = from[wall + 2];
            long p3 = from[wall + 3];
            long open = p0 | p1 | p2 | p3;
            int last = to.length - PLANES;
            for (int i = 0, cell = wall + step; i < last; i += PLANES, cell += step) {
                long c0 = from[cell];
                long c1 = from[cell + 1];
                long c2 = from[cell + 2];
                long c3 = from[cell + 3];
                long tile = c0 | c1 | c2 | c3;
                long differ = (c0 ^ p0) | (c1 ^ p1) | (c2 ^ p2) | (c3 ^ p3);
                long carry = open & tile & ~differ; // the lanes that merge; they add 1 to p
                tile |= packed;
                holes[i] = ~(tile & open);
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
        boolean covers(long[] strip, int exponent) {
            long found = 0;
            for (int i = 0; i < strip.length; i += PLANES) {
                found |= (strip[i] | unneeded(exponent, 0))
                        & (strip[i + 1] | unneeded(exponent, 1))
                        & (strip[i + 2] | unneeded(exponent, 2))
                        & (strip[i + 3] | unneeded(exponent, 3));
            }
            return found != 0;
        }

        @Override
        boolean mergeTall(Batch from, int strip, int wall, int step, Batch to, long[] holes) {
            long open = 0;
            for (int plane = 0; plane < 2 * PLANES; plane++) {
                long p = from.half(plane)[strip][wall + plane % PLANES];
                to.half(plane)[strip][plane % PLANES] = p;
                open |= p;
            }
            long found = 0;
            int last = holes.length - PLANES;
            for (int i = 0, cell = wall + step; i < last; i += PLANES, cell += step) {
                long tile = 0;
                long differ = 0;
                for (int plane = 0; plane < 2 * PLANES; plane++) {
                    long c = from.half(plane)[strip][cell + plane % PLANES];
                    tile |= c;
                    differ |= c ^ to.half(plane)[strip][i + plane % PLANES];
                }
                long carry = open & ~differ;
                long covered = carry;
                holes[i] = ~(tile & open);
                open = (tile | open) ^ carry;
                for (int plane = 0; plane < 2 * PLANES; plane++) {
                    long[] out = to.half(plane)[strip];
                    int at = i + plane % PLANES;
                    long p = out[at];
                    out[at] = p ^ carry;
                    covered &= out[at] | unneeded(from.top + 1, plane);
                    carry &= p;
                    out[at + PLANES] = (from.half(plane)[strip][cell + plane % PLANES] | (p & ~tile)) & open;
                }
                found |= covered;
            }
            return found != 0;
        }

        @Override
        boolean close(long[] strip, long[] holes, int gap) {
            long odd = 0;
            long left = 0;
            int end = strip.length - gap;
            for (int i = 0; i < end; i += PLANES) {
                int j = i + gap;
                long mark = holes[j - PLANES];
                holes[j - PLANES] = mark & odd;
                left |= mark & odd;
                odd ^= mark;
                strip[i] = (strip[i] & ~odd) | (strip[j] & odd);
                strip[i + 1] = (strip[i + 1] & ~odd) | (strip[j + 1] & odd);
                strip[i + 2] = (strip[i + 2] & ~odd) | (strip[j + 2] & odd);
                strip[i + 3] = (strip[i + 3] & ~odd) | (strip[j + 3] & odd);
            }
            for (int i = end; i < strip.length; i++) {
                strip[i] &= ~odd;
            }
            return left != 0;
        }

        @Override
        void reverse(long[] strip, long lanes) {
            for (int near = 0, far = strip.length - PLANES; near < far; near += PLANES, far -= PLANES) {
                for (int plane = 0; plane < PLANES; plane++) {
                    swap(strip, near + plane, strip, far + plane, lanes);
                }
            }
        }
    }
}
