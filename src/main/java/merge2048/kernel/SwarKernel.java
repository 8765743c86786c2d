package merge2048.kernel;

/**
 * Moves 64 boards at once in plain {@code long}s, one line at a time. {@link SlicedLayout} has the layout, and
 * {@link SlicedWorkspace} a worked line.
 *
 * <p>Every operation is a logic gate on 64 lanes: about 30 per cell to merge, and 12 for each stage of closing holes.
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
    public long maxTile() {
        return SlicedLayout.MAX_TILE;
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
        /** The lanes that have a hole at each position, indexed like a strip. */
        private final long[] holes;

        Longs(int size, int slots) {
            super(size, slots, 1);
            holes = new long[size * PLANES];
        }

        @Override
        int lines() {
            return 1;
        }

        /**
         * Carries the last tile seen, p, from the wall outward, and writes it one position behind the cell being read,
         * c. That write is a hole unless c is a tile and p is still open: not yet used up by a merge.
         */
        @Override
        void merge(long[] from, int wall, int step, long[] to, boolean tall) {
            long p0 = from[wall];
            long p1 = from[wall + 1];
            long p2 = from[wall + 2];
            long p3 = from[wall + 3];
            long p4 = from[wall + 4];
            long open = p0 | p1 | p2 | p3 | p4;
            int last = to.length - PLANES;
            for (int i = 0, cell = wall + step; i < last; i += PLANES, cell += step) {
                long c0 = from[cell];
                long c1 = from[cell + 1];
                long c2 = from[cell + 2];
                long c3 = from[cell + 3];
                long tile = c0 | c1 | c2 | c3;
                long differ = (c0 ^ p0) | (c1 ^ p1) | (c2 ^ p2) | (c3 ^ p3);
                if (tall) {
                    long c4 = from[cell + 4];
                    tile |= c4;
                    differ |= c4 ^ p4;
                    to[i + 4] = p4 ^ (open & ~differ & p0 & p1 & p2 & p3);
                    p4 = c4 | (p4 & ~tile);
                }
                long carry = open & ~differ; // the lanes that merge; they add 1 to p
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
            to[last + 4] = p4 & open;
        }

        /** A mark stands at the far end of each gap. Every second mark stays, for the next stage's doubled gaps. */
        @Override
        boolean close(long[] strip, int gap, boolean tall) {
            long odd = 0;
            long left = 0;
            int end = strip.length - gap;
            for (int i = 0; i < end; i += PLANES) {
                long mark = holes[i + gap - PLANES];
                holes[i + gap - PLANES] = mark & odd;
                left |= mark & odd;
                odd ^= mark;
                strip[i] = (strip[i] & ~odd) | (strip[i + gap] & odd);
                strip[i + 1] = (strip[i + 1] & ~odd) | (strip[i + gap + 1] & odd);
                strip[i + 2] = (strip[i + 2] & ~odd) | (strip[i + gap + 2] & odd);
                strip[i + 3] = (strip[i + 3] & ~odd) | (strip[i + gap + 3] & odd);
                if (tall) {
                    strip[i + 4] = (strip[i + 4] & ~odd) | (strip[i + gap + 4] & odd);
                }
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

        @Override
        boolean covers(long[] strip, int exponent) {
            long found = 0;
            for (int i = 0; i < strip.length; i += PLANES) {
                found |= (strip[i] | unneeded(exponent, 0))
                        & (strip[i + 1] | unneeded(exponent, 1))
                        & (strip[i + 2] | unneeded(exponent, 2))
                        & (strip[i + 3] | unneeded(exponent, 3))
                        & (strip[i + 4] | unneeded(exponent, 4));
            }
            return found != 0;
        }
    }
}
