package merge2048.kernel;

import static jdk.incubator.vector.LongVector.fromArray;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The gates of {@link SwarKernel}, name for name, on a register of lines in place of one line.
 *
 * <p>No method here takes or returns a vector, and no {@code if} assigns one: the JIT may box either.
 */
final class VectorWorkspace extends SlicedWorkspace {
    private static final VectorSpecies<Long> S = LongVector.SPECIES_PREFERRED;

    static final int LINES = S.length();

    // Where a cell's planes start, and where the next cell does.
    private static final int P1 = LINES;
    private static final int P2 = 2 * LINES;
    private static final int P3 = 3 * LINES;
    private static final int CELL = PLANES * LINES;

    VectorWorkspace(int size, int slots) {
        super(size, slots, LINES);
    }

    @Override
    int lines() {
        return LINES;
    }

    @Override
    void merge(long[] from, int wall, int step, long packed, long[] to, long[] holes) {
        LongVector ones = LongVector.broadcast(S, -1L);
        LongVector p0 = fromArray(S, from, wall);
        LongVector p1 = fromArray(S, from, wall + P1);
        LongVector p2 = fromArray(S, from, wall + P2);
        LongVector p3 = fromArray(S, from, wall + P3);
        LongVector open = p0.or(p1).or(p2).or(p3);
        int last = to.length - CELL;
        for (int i = 0, cell = wall + step; i < last; i += CELL, cell += step) {
            LongVector c0 = fromArray(S, from, cell);
            LongVector c1 = fromArray(S, from, cell + P1);
            LongVector c2 = fromArray(S, from, cell + P2);
            LongVector c3 = fromArray(S, from, cell + P3);
            LongVector tile = c0.or(c1).or(c2).or(c3);
            LongVector differ = c0.lanewise(XOR, p0).or(c1.lanewise(XOR, p1));
            differ = differ.or(c2.lanewise(XOR, p2)).or(c3.lanewise(XOR, p3));
            LongVector carry = open.and(tile).and(differ.lanewise(XOR, ones));
            tile = tile.or(packed);
            tile.and(open).lanewise(XOR, ones).intoArray(holes, i);
            open = tile.or(open).lanewise(XOR, carry);
            p0.lanewise(XOR, carry).intoArray(to, i);
            carry = carry.and(p0);
            p1.lanewise(XOR, carry).intoArray(to, i + P1);
            carry = carry.and(p1);
            p2.lanewise(XOR, carry).intoArray(to, i + P2);
            p3.lanewise(XOR, carry.and(p2)).intoArray(to, i + P3);
            LongVector empty = tile.lanewise(XOR, ones);
            p0 = c0.or(p0.and(empty));
            p1 = c1.or(p1.and(empty));
            p2 = c2.or(p2.and(empty));
            p3 = c3.or(p3.and(empty));
        }
        p0.and(open).intoArray(to, last);
        p1.and(open).intoArray(to, last + P1);
        p2.and(open).intoArray(to, last + P2);
        p3.and(open).intoArray(to, last + P3);
    }

    @Override
    boolean covers(long[] strip, int exponent) {
        LongVector found = LongVector.zero(S);
        for (int i = 0; i < strip.length; i += CELL) {
            LongVector all = fromArray(S, strip, i).or(unneeded(exponent, 0));
            all = all.and(fromArray(S, strip, i + P1).or(unneeded(exponent, 1)));
            all = all.and(fromArray(S, strip, i + P2).or(unneeded(exponent, 2)));
            all = all.and(fromArray(S, strip, i + P3).or(unneeded(exponent, 3)));
            found = found.or(all);
        }
        return found.reduceLanes(OR) != 0;
    }

    @Override
    boolean mergeTall(Batch from, int strip, int wall, int step, Batch to, long[] holes) {
        LongVector open = LongVector.zero(S);
        for (int plane = 0; plane < 2 * PLANES; plane++) {
            LongVector p = fromArray(S, from.half(plane)[strip], wall + plane % PLANES * LINES);
            p.intoArray(to.half(plane)[strip], plane % PLANES * LINES);
            open = open.or(p);
        }
        LongVector found = LongVector.zero(S);
        int last = holes.length - CELL;
        for (int i = 0, cell = wall + step; i < last; i += CELL, cell += step) {
            LongVector tile = LongVector.zero(S);
            LongVector differ = tile;
            for (int plane = 0; plane < 2 * PLANES; plane++) {
                int at = plane % PLANES * LINES;
                LongVector c = fromArray(S, from.half(plane)[strip], cell + at);
                tile = tile.or(c);
                differ = differ.or(c.lanewise(XOR, fromArray(S, to.half(plane)[strip], i + at)));
            }
            LongVector carry = open.and(differ.lanewise(XOR, -1L));
            LongVector covered = carry;
            tile.and(open).lanewise(XOR, -1L).intoArray(holes, i);
            open = tile.or(open).lanewise(XOR, carry);
            for (int plane = 0; plane < 2 * PLANES; plane++) {
                long[] out = to.half(plane)[strip];
                int at = plane % PLANES * LINES;
                LongVector p = fromArray(S, out, i + at);
                LongVector sum = p.lanewise(XOR, carry);
                sum.intoArray(out, i + at);
                covered = covered.and(sum.or(unneeded(from.top + 1, plane)));
                carry = carry.and(p);
                LongVector c = fromArray(S, from.half(plane)[strip], cell + at);
                c.or(p.and(tile.lanewise(XOR, -1L))).and(open).intoArray(out, i + CELL + at);
            }
            found = found.or(covered);
        }
        return found.reduceLanes(OR) != 0;
    }

    @Override
    boolean close(long[] strip, long[] holes, int gap) {
        LongVector ones = LongVector.broadcast(S, -1L);
        LongVector odd = LongVector.zero(S);
        LongVector left = odd;
        int end = strip.length - gap;
        for (int i = 0; i < end; i += CELL) {
            int j = i + gap;
            LongVector mark = fromArray(S, holes, j - CELL);
            LongVector second = mark.and(odd);
            second.intoArray(holes, j - CELL);
            left = left.or(second);
            odd = odd.lanewise(XOR, mark);
            LongVector even = odd.lanewise(XOR, ones);
            LongVector stays = even.and(fromArray(S, strip, i));
            stays.or(odd.and(fromArray(S, strip, j))).intoArray(strip, i);
            stays = even.and(fromArray(S, strip, i + P1));
            stays.or(odd.and(fromArray(S, strip, j + P1))).intoArray(strip, i + P1);
            stays = even.and(fromArray(S, strip, i + P2));
            stays.or(odd.and(fromArray(S, strip, j + P2))).intoArray(strip, i + P2);
            stays = even.and(fromArray(S, strip, i + P3));
            stays.or(odd.and(fromArray(S, strip, j + P3))).intoArray(strip, i + P3);
        }
        LongVector even = odd.lanewise(XOR, ones);
        for (int i = end; i < strip.length; i += CELL) {
            even.and(fromArray(S, strip, i)).intoArray(strip, i);
            even.and(fromArray(S, strip, i + P1)).intoArray(strip, i + P1);
            even.and(fromArray(S, strip, i + P2)).intoArray(strip, i + P2);
            even.and(fromArray(S, strip, i + P3)).intoArray(strip, i + P3);
        }
        return left.reduceLanes(OR) != 0;
    }

    @Override
    void reverse(long[] strip, long lanes) {
        for (int near = 0, far = strip.length - CELL; near < far; near += CELL, far -= CELL) {
            for (int plane = 0; plane < CELL; plane += LINES) {
                LongVector a = fromArray(S, strip, near + plane);
                LongVector b = fromArray(S, strip, far + plane);
                LongVector differ = a.lanewise(XOR, b).and(lanes);
                a.lanewise(XOR, differ).intoArray(strip, near + plane);
                b.lanewise(XOR, differ).intoArray(strip, far + plane);
            }
        }
    }
}
