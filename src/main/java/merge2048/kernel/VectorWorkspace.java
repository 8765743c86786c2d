package merge2048.kernel;

import static jdk.incubator.vector.LongVector.fromArray;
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

    /** With an array's header these make 64 bytes, so under -XX:ObjectAlignmentInBytes=64 no load spans two cache lines. */
    private static final int PAD = 6;

    // Where the planes of a group start, and where the next group does.
    private static final int P1 = LINES;
    private static final int P2 = 2 * LINES;
    private static final int P3 = 3 * LINES;
    private static final int GROUP = 4 * LINES;

    // Where the two high planes of a group start, from half its index.
    private static final int P4 = PAD / 2;
    private static final int P5 = P4 + LINES;

    /** Takes a register for {@link #anyInRegister}. */
    private final long[] register = new long[PAD + LINES];

    VectorWorkspace(MergeKernel kernel, int size, int slots) {
        super(kernel, size, slots);
    }

    @Override
    int lines() {
        return LINES;
    }

    @Override
    int pad() {
        return PAD;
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
            tile.and(open).lanewise(XOR, -1L).intoArray(holes, i - start + PAD);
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
        LongVector p4 = fromArray(S, from.high, (wall >> 1) + P4);
        LongVector p5 = fromArray(S, from.high, (wall >> 1) + P5);
        LongVector open = p0.or(p1).or(p2).or(p3).or(p4).or(p5);
        int last = end - GROUP;
        for (int i = start, j = wall + step; i < last; i += GROUP, j += step) {
            LongVector c0 = fromArray(S, from.low, j);
            LongVector c1 = fromArray(S, from.low, j + P1);
            LongVector c2 = fromArray(S, from.low, j + P2);
            LongVector c3 = fromArray(S, from.low, j + P3);
            LongVector c4 = fromArray(S, from.high, (j >> 1) + P4);
            LongVector c5 = fromArray(S, from.high, (j >> 1) + P5);
            LongVector tile = c0.or(c1).or(c2).or(c3).or(c4).or(c5);
            LongVector differ = c0.lanewise(XOR, p0).or(c1.lanewise(XOR, p1)).or(c2.lanewise(XOR, p2));
            differ = differ.or(c3.lanewise(XOR, p3)).or(c4.lanewise(XOR, p4)).or(c5.lanewise(XOR, p5));
            LongVector carry = open.and(tile).and(differ.lanewise(XOR, -1L));
            tile = tile.or(packed);
            tile.and(open).lanewise(XOR, -1L).intoArray(holes, i - start + PAD);
            open = tile.or(open).lanewise(XOR, carry);
            p0.lanewise(XOR, carry).intoArray(to.low, i);
            p1.lanewise(XOR, carry.and(p0)).intoArray(to.low, i + P1);
            p2.lanewise(XOR, carry.and(p0).and(p1)).intoArray(to.low, i + P2);
            carry = carry.and(p0).and(p1).and(p2);
            p3.lanewise(XOR, carry).intoArray(to.low, i + P3);
            p4.lanewise(XOR, carry.and(p3)).intoArray(to.high, (i >> 1) + P4);
            p5.lanewise(XOR, carry.and(p3).and(p4)).intoArray(to.high, (i >> 1) + P5);
            LongVector empty = tile.lanewise(XOR, -1L); // c is read again, to spare its registers
            p0 = fromArray(S, from.low, j).or(p0.and(empty));
            p1 = fromArray(S, from.low, j + P1).or(p1.and(empty));
            p2 = fromArray(S, from.low, j + P2).or(p2.and(empty));
            p3 = fromArray(S, from.low, j + P3).or(p3.and(empty));
            p4 = fromArray(S, from.high, (j >> 1) + P4).or(p4.and(empty));
            p5 = fromArray(S, from.high, (j >> 1) + P5).or(p5.and(empty));
        }
        p0.and(open).intoArray(to.low, last);
        p1.and(open).intoArray(to.low, last + P1);
        p2.and(open).intoArray(to.low, last + P2);
        p3.and(open).intoArray(to.low, last + P3);
        p4.and(open).intoArray(to.high, (last >> 1) + P4);
        p5.and(open).intoArray(to.high, (last >> 1) + P5);
    }

    @Override
    boolean close(SlicedBatch batch, int start, int end, int gap, boolean tall) {
        long[] low = batch.low;
        long[] high = batch.high;
        LongVector odd = LongVector.zero(S);
        LongVector left = odd;
        for (int i = start; i < end - gap; i += GROUP) {
            int j = i + gap;
            LongVector mark = fromArray(S, holes, j - GROUP - start + PAD);
            mark.and(odd).intoArray(holes, j - GROUP - start + PAD);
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
                stays = even.and(fromArray(S, high, (i >> 1) + P4));
                stays.or(odd.and(fromArray(S, high, (j >> 1) + P4))).intoArray(high, (i >> 1) + P4);
                stays = even.and(fromArray(S, high, (i >> 1) + P5));
                stays.or(odd.and(fromArray(S, high, (j >> 1) + P5))).intoArray(high, (i >> 1) + P5);
            }
        }
        LongVector even = odd.lanewise(XOR, -1L);
        for (int i = end - gap; i < end; i += GROUP) {
            even.and(fromArray(S, low, i)).intoArray(low, i);
            even.and(fromArray(S, low, i + P1)).intoArray(low, i + P1);
            even.and(fromArray(S, low, i + P2)).intoArray(low, i + P2);
            even.and(fromArray(S, low, i + P3)).intoArray(low, i + P3);
            if (tall) {
                even.and(fromArray(S, high, (i >> 1) + P4)).intoArray(high, (i >> 1) + P4);
                even.and(fromArray(S, high, (i >> 1) + P5)).intoArray(high, (i >> 1) + P5);
            }
        }
        left.intoArray(register, PAD);
        return anyInRegister();
    }

    /**
     * Both stages in one pass, which halves the stores. The first stage's last two results, a and b, wait in registers,
     * and the second stage chooses between a and the newest, c. The loop reads an empty group past the strip's end, and
     * writes two into the margin before its start.
     */
    @Override
    boolean closeTwice(SlicedBatch batch, int start, int end) {
        long[] low = batch.low;
        LongVector none = LongVector.zero(S);
        none.intoArray(holes, end - GROUP - start + PAD); // the last position is never a hole
        LongVector odd = fromArray(S, holes, PAD);
        LongVector pair = none;
        LongVector oddPairs = none;
        LongVector left = none;
        LongVector a0 = none;
        LongVector b0 = none;
        LongVector a1 = none;
        LongVector b1 = none;
        LongVector a2 = none;
        LongVector b2 = none;
        LongVector a3 = none;
        LongVector b3 = none;
        for (int i = start; i < end; i += GROUP) {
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
            pair.and(oddPairs).intoArray(holes, i - start + PAD);
            left = left.or(pair.and(oddPairs));
            oddPairs = oddPairs.lanewise(XOR, pair);
            LongVector mark = fromArray(S, holes, i + GROUP - start + PAD);
            pair = mark.and(odd);
            odd = odd.lanewise(XOR, mark);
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
        left.intoArray(register, PAD);
        return anyInRegister();
    }

    /** Whether any bit is set. With SVE, JDK 17 has no instruction for {@code reduceLanes(OR)}, and boxes its vector. */
    private boolean anyInRegister() {
        long any = 0;
        for (int line = 0; line < LINES; line++) {
            any |= register[PAD + line];
        }
        return any != 0;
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
                all = all.and(fromArray(S, batch.high, (i >> 1) + P4).or(-((zeros >> 4) & 1)));
                all = all.and(fromArray(S, batch.high, (i >> 1) + P5).or(-((zeros >> 5) & 1)));
            }
            found = found.or(all);
        }
        found.intoArray(register, PAD);
        return anyInRegister();
    }

    @Override
    void reverse(long[] cells, int start, int end, int group, long lanes) {
        for (int plane = 0; plane < group; plane += LINES) {
            for (int i = start + plane, j = end - group + plane; i < j; i += group, j -= group) {
                LongVector near = fromArray(S, cells, i);
                LongVector far = fromArray(S, cells, j);
                LongVector differ = near.lanewise(XOR, far).and(lanes);
                near.lanewise(XOR, differ).intoArray(cells, i);
                far.lanewise(XOR, differ).intoArray(cells, j);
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
                equal = equal.and(fromArray(S, batch.high, (i >> 1) + P4).lanewise(XOR, -((zeros >> 4) & 1)));
                equal = equal.and(fromArray(S, batch.high, (i >> 1) + P5).lanewise(XOR, -((zeros >> 5) & 1)));
            }
            LongVector mark = fromArray(S, marks, i >> 2).or(equal);
            mark.and(odd).intoArray(marks, i >> 2);
            odd = odd.lanewise(XOR, mark);
        }
        odd.intoArray(unpaired, 0);
    }
}
