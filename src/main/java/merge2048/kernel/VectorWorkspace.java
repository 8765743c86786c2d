package merge2048.kernel;

import static jdk.incubator.vector.LongVector.fromArray;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static merge2048.kernel.SlicedBatch.TALL;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The gates of {@link SwarWorkspace}, name for name, on a register of lines in place of one line. Only
 * {@link #closeTwice} is new, since it needs more registers than plain {@code long}s have.
 *
 * <p>No method here takes or returns a vector, none shifts or compares one, and no merge chooses one with an
 * {@code if}: each of these has made JDK 17 box vectors.
 */
final class VectorWorkspace extends SlicedWorkspace {
    private static final VectorSpecies<Long> S = LongVector.SPECIES_PREFERRED;

    static final int LINES = S.length();

    // Where the planes of a group start, and where the next group does.
    private static final int P1 = LINES;
    private static final int P2 = 2 * LINES;
    private static final int P3 = 3 * LINES;
    private static final int GROUP = 4 * LINES;

    VectorWorkspace(MergeKernel kernel, int size, int slots) {
        super(kernel, size, slots);
    }

    @Override
    int lines() {
        return LINES;
    }

    @Override
    void merge(long[] from, int wall, int step, long packed, long[] to, int start, int end) {
        LongVector p0 = fromArray(S, from, wall);
        LongVector p1 = fromArray(S, from, wall + P1);
        LongVector p2 = fromArray(S, from, wall + P2);
        LongVector p3 = fromArray(S, from, wall + P3);
        LongVector open = p0.or(p1).or(p2).or(p3);
        int last = end - GROUP;
        for (int i = start, j = wall + step; i < last; i += GROUP, j += step) {
            LongVector c0 = fromArray(S, from, j);
            LongVector c1 = fromArray(S, from, j + P1);
            LongVector c2 = fromArray(S, from, j + P2);
            LongVector c3 = fromArray(S, from, j + P3);
            LongVector tile = c0.or(c1).or(c2).or(c3);
            LongVector differ = c0.lanewise(XOR, p0).or(c1.lanewise(XOR, p1));
            differ = differ.or(c2.lanewise(XOR, p2)).or(c3.lanewise(XOR, p3));
            LongVector carry = open.and(tile).and(differ.lanewise(XOR, -1L));
            tile = tile.or(packed);
            tile.and(open).lanewise(XOR, -1L).intoArray(holes, i - start);
            open = tile.or(open).lanewise(XOR, carry);
            p0.lanewise(XOR, carry).intoArray(to, i);
            p1.lanewise(XOR, carry.and(p0)).intoArray(to, i + P1);
            p2.lanewise(XOR, carry.and(p0).and(p1)).intoArray(to, i + P2);
            p3.lanewise(XOR, carry.and(p0).and(p1).and(p2)).intoArray(to, i + P3);
            LongVector empty = tile.lanewise(XOR, -1L);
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
    void mergeTall(SlicedBatch from, int wall, int step, long packed, SlicedBatch to, int start, int end) {
        LongVector p0 = fromArray(S, from.low, wall);
        LongVector p1 = fromArray(S, from.low, wall + P1);
        LongVector p2 = fromArray(S, from.low, wall + P2);
        LongVector p3 = fromArray(S, from.low, wall + P3);
        LongVector p4 = fromArray(S, from.high, wall >> 1);
        LongVector p5 = fromArray(S, from.high, (wall >> 1) + P1);
        LongVector open = p0.or(p1).or(p2).or(p3).or(p4).or(p5);
        int last = end - GROUP;
        for (int i = start, j = wall + step; i < last; i += GROUP, j += step) {
            LongVector c0 = fromArray(S, from.low, j);
            LongVector c1 = fromArray(S, from.low, j + P1);
            LongVector c2 = fromArray(S, from.low, j + P2);
            LongVector c3 = fromArray(S, from.low, j + P3);
            LongVector c4 = fromArray(S, from.high, j >> 1);
            LongVector c5 = fromArray(S, from.high, (j >> 1) + P1);
            LongVector tile = c0.or(c1).or(c2).or(c3).or(c4).or(c5);
            LongVector differ = c0.lanewise(XOR, p0).or(c1.lanewise(XOR, p1)).or(c2.lanewise(XOR, p2));
            differ = differ.or(c3.lanewise(XOR, p3)).or(c4.lanewise(XOR, p4)).or(c5.lanewise(XOR, p5));
            LongVector carry = open.and(tile).and(differ.lanewise(XOR, -1L));
            tile = tile.or(packed);
            tile.and(open).lanewise(XOR, -1L).intoArray(holes, i - start);
            open = tile.or(open).lanewise(XOR, carry);
            p0.lanewise(XOR, carry).intoArray(to.low, i);
            p1.lanewise(XOR, carry.and(p0)).intoArray(to.low, i + P1);
            p2.lanewise(XOR, carry.and(p0).and(p1)).intoArray(to.low, i + P2);
            carry = carry.and(p0).and(p1).and(p2);
            p3.lanewise(XOR, carry).intoArray(to.low, i + P3);
            p4.lanewise(XOR, carry.and(p3)).intoArray(to.high, i >> 1);
            p5.lanewise(XOR, carry.and(p3).and(p4)).intoArray(to.high, (i >> 1) + P1);
            LongVector empty = tile.lanewise(XOR, -1L); // c is read again, to spare its registers
            p0 = fromArray(S, from.low, j).or(p0.and(empty));
            p1 = fromArray(S, from.low, j + P1).or(p1.and(empty));
            p2 = fromArray(S, from.low, j + P2).or(p2.and(empty));
            p3 = fromArray(S, from.low, j + P3).or(p3.and(empty));
            p4 = fromArray(S, from.high, j >> 1).or(p4.and(empty));
            p5 = fromArray(S, from.high, (j >> 1) + P1).or(p5.and(empty));
        }
        p0.and(open).intoArray(to.low, last);
        p1.and(open).intoArray(to.low, last + P1);
        p2.and(open).intoArray(to.low, last + P2);
        p3.and(open).intoArray(to.low, last + P3);
        p4.and(open).intoArray(to.high, last >> 1);
        p5.and(open).intoArray(to.high, (last >> 1) + P1);
    }

    @Override
    boolean close(SlicedBatch batch, int start, int end, int gap, boolean tall) {
        long[] low = batch.low;
        long[] high = batch.high;
        LongVector odd = LongVector.zero(S);
        LongVector left = odd;
        for (int i = start; i < end - gap; i += GROUP) {
            int j = i + gap;
            LongVector mark = fromArray(S, holes, j - GROUP - start);
            mark.and(odd).intoArray(holes, j - GROUP - start);
            left = left.or(mark.and(odd));
            odd = odd.lanewise(XOR, mark);
            LongVector even = odd.lanewise(XOR, -1L);
            LongVector stays = even.and(fromArray(S, low, i));
            stays.or(odd.and(fromArray(S, low, j))).intoArray(low, i);
            stays = even.and(fromArray(S, low, i + P1));
            stays.or(odd.and(fromArray(S, low, j + P1))).intoArray(low, i + P1);
            stays = even.and(fromArray(S, low, i + P2));
            stays.or(odd.and(fromArray(S, low, j + P2))).intoArray(low, i + P2);
            stays = even.and(fromArray(S, low, i + P3));
            stays.or(odd.and(fromArray(S, low, j + P3))).intoArray(low, i + P3);
            if (tall) {
                stays = even.and(fromArray(S, high, i >> 1));
                stays.or(odd.and(fromArray(S, high, j >> 1))).intoArray(high, i >> 1);
                stays = even.and(fromArray(S, high, (i >> 1) + P1));
                stays.or(odd.and(fromArray(S, high, (j >> 1) + P1))).intoArray(high, (i >> 1) + P1);
            }
        }
        LongVector even = odd.lanewise(XOR, -1L);
        for (int i = end - gap; i < end; i += GROUP) {
            even.and(fromArray(S, low, i)).intoArray(low, i);
            even.and(fromArray(S, low, i + P1)).intoArray(low, i + P1);
            even.and(fromArray(S, low, i + P2)).intoArray(low, i + P2);
            even.and(fromArray(S, low, i + P3)).intoArray(low, i + P3);
            if (tall) {
                even.and(fromArray(S, high, i >> 1)).intoArray(high, i >> 1);
                even.and(fromArray(S, high, (i >> 1) + P1)).intoArray(high, (i >> 1) + P1);
            }
        }
        return left.reduceLanes(OR) != 0;
    }

    /**
     * Both stages in one pass, which halves the stores. The first stage's last two results, a and b, wait in registers,
     * and the second stage chooses between a and the newest, c. The loop reads an empty group past the strip's end, and
     * writes two into the margin before its start.
     */
    @Override
    boolean closeTwice(SlicedBatch batch, int start, int end) {
        long[] low = batch.low;
        LongVector odd = LongVector.zero(S);
        odd.intoArray(holes, end - GROUP - start); // the last position is never a hole
        LongVector oddPairs = odd;
        LongVector left = odd;
        LongVector a0 = odd;
        LongVector b0 = odd;
        LongVector a1 = odd;
        LongVector b1 = odd;
        LongVector a2 = odd;
        LongVector b2 = odd;
        LongVector a3 = odd;
        LongVector b3 = odd;
        for (int i = start; i < end; i += GROUP) {
            LongVector mark = fromArray(S, holes, i - start);
            LongVector pair = mark.and(odd);
            odd = odd.lanewise(XOR, mark);
            LongVector c0 = fromArray(S, low, i).bitwiseBlend(fromArray(S, low, i + GROUP), odd);
            a0.bitwiseBlend(c0, oddPairs).intoArray(low, i - 2 * GROUP);
            a0 = b0;
            b0 = c0;
            LongVector c1 = fromArray(S, low, i + P1).bitwiseBlend(fromArray(S, low, i + GROUP + P1), odd);
            a1.bitwiseBlend(c1, oddPairs).intoArray(low, i - 2 * GROUP + P1);
            a1 = b1;
            b1 = c1;
            LongVector c2 = fromArray(S, low, i + P2).bitwiseBlend(fromArray(S, low, i + GROUP + P2), odd);
            a2.bitwiseBlend(c2, oddPairs).intoArray(low, i - 2 * GROUP + P2);
            a2 = b2;
            b2 = c2;
            LongVector c3 = fromArray(S, low, i + P3).bitwiseBlend(fromArray(S, low, i + GROUP + P3), odd);
            a3.bitwiseBlend(c3, oddPairs).intoArray(low, i - 2 * GROUP + P3);
            a3 = b3;
            b3 = c3;
            pair.and(oddPairs).intoArray(holes, i - start);
            left = left.or(pair.and(oddPairs));
            oddPairs = oddPairs.lanewise(XOR, pair);
        }
        LongVector even = oddPairs.lanewise(XOR, -1L);
        a0.and(even).intoArray(low, end - 2 * GROUP);
        b0.and(even).intoArray(low, end - GROUP);
        a1.and(even).intoArray(low, end - 2 * GROUP + P1);
        b1.and(even).intoArray(low, end - GROUP + P1);
        a2.and(even).intoArray(low, end - 2 * GROUP + P2);
        b2.and(even).intoArray(low, end - GROUP + P2);
        a3.and(even).intoArray(low, end - 2 * GROUP + P3);
        b3.and(even).intoArray(low, end - GROUP + P3);
        return left.reduceLanes(OR) != 0;
    }

    @Override
    boolean covers(SlicedBatch batch, int start, int end, int exponent) {
        boolean tall = exponent >= TALL;
        long zeros = ~exponent; // zeroIn, written out: C2 may not inline it among so many vector operations
        LongVector found = LongVector.zero(S);
        for (int i = start; i < end; i += GROUP) {
            LongVector all = fromArray(S, batch.low, i).or(-(zeros & 1));
            all = all.and(fromArray(S, batch.low, i + P1).or(-((zeros >> 1) & 1)));
            all = all.and(fromArray(S, batch.low, i + P2).or(-((zeros >> 2) & 1)));
            all = all.and(fromArray(S, batch.low, i + P3).or(-((zeros >> 3) & 1)));
            if (tall) {
                all = all.and(fromArray(S, batch.high, i >> 1).or(-((zeros >> 4) & 1)));
                all = all.and(fromArray(S, batch.high, (i >> 1) + P1).or(-((zeros >> 5) & 1)));
            }
            found = found.or(all);
        }
        return found.reduceLanes(OR) != 0;
    }

    @Override
    void reverse(SlicedBatch batch, int start, int end, long lanes) {
        for (int i = start, j = end - GROUP; i < j; i += GROUP, j -= GROUP) {
            for (int plane = 0; plane < GROUP; plane += LINES) {
                LongVector near = fromArray(S, batch.low, i + plane);
                LongVector far = fromArray(S, batch.low, j + plane);
                LongVector differ = near.lanewise(XOR, far).and(lanes);
                near.lanewise(XOR, differ).intoArray(batch.low, i + plane);
                far.lanewise(XOR, differ).intoArray(batch.low, j + plane);
            }
            for (int plane = 0; plane < GROUP / 2 && batch.top >= TALL; plane += LINES) {
                LongVector near = fromArray(S, batch.high, (i >> 1) + plane);
                LongVector far = fromArray(S, batch.high, (j >> 1) + plane);
                LongVector differ = near.lanewise(XOR, far).and(lanes);
                near.lanewise(XOR, differ).intoArray(batch.high, (i >> 1) + plane);
                far.lanewise(XOR, differ).intoArray(batch.high, (j >> 1) + plane);
            }
        }
    }

    @Override
    void pairOff(SlicedBatch batch, int start, int end, int exponent) {
        boolean tall = batch.tall() || exponent >= TALL;
        long zeros = ~exponent;
        LongVector odd = fromArray(S, unpaired, 0);
        for (int i = start; i < end; i += GROUP) {
            LongVector equal = fromArray(S, batch.low, i).lanewise(XOR, -(zeros & 1));
            equal = equal.and(fromArray(S, batch.low, i + P1).lanewise(XOR, -((zeros >> 1) & 1)));
            equal = equal.and(fromArray(S, batch.low, i + P2).lanewise(XOR, -((zeros >> 2) & 1)));
            equal = equal.and(fromArray(S, batch.low, i + P3).lanewise(XOR, -((zeros >> 3) & 1)));
            if (tall) {
                equal = equal.and(fromArray(S, batch.high, i >> 1).lanewise(XOR, -((zeros >> 4) & 1)));
                equal = equal.and(fromArray(S, batch.high, (i >> 1) + P1).lanewise(XOR, -((zeros >> 5) & 1)));
            }
            LongVector mark = fromArray(S, marks, i >> 2).or(equal);
            mark.and(odd).intoArray(marks, i >> 2);
            odd = odd.lanewise(XOR, mark);
        }
        odd.intoArray(unpaired, 0);
    }
}
