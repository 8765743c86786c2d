package merge2048.kernel;

import static jdk.incubator.vector.ByteVector.fromArray;
import static jdk.incubator.vector.VectorOperators.XOR;
import static merge2048.kernel.BytesBoard.BLOCK;
import static merge2048.kernel.BytesBoard.EMPTY;
import static merge2048.kernel.BytesBoard.LINES;
import static merge2048.kernel.BytesBoard.SPECIES;
import static merge2048.kernel.BytesBoard.TEST;
import static merge2048.kernel.BytesBoard.TILE_COUNTS;
import static merge2048.kernel.BytesScan.anyTile;

import jdk.incubator.vector.ByteVector;

/**
 * Slides all lines of a strip of a {@link BytesBoard} toward position 0. Each line has one byte of a register, so all
 * must take the same steps. The first step merges, and leaves holes. Each later one is a stage that closes some of them:
 *
 * <pre>
 * line        2  2  0  4  0  8  0  2
 * merge       4  _  _  _  4  _  8  2     the right tiles in the right order, with holes (_)
 * close by 1  4  _  _  4  _  _  8  2     what stands behind an odd number of holes moves by one
 * close by 2  4  4  _  _  _  _  8  2     the holes were in pairs; what stands behind an odd number of pairs moves by two
 * close by 4  4  4  8  2  0  0  0  0     and so on, for log2(size) stages
 * </pre>
 *
 * <p>No method takes or returns a vector, since the JIT boxes it if it does not inline the call. Cells are chosen by
 * plain vectors of 0 and -1, since a {@code VectorMask} is slow on JDK 17 with AVX-512.
 */
final class BytesSlide {
    // The distances to the next positions of a line, and to the next block of four positions.
    private static final int P1 = LINES;
    private static final int P2 = 2 * LINES;
    private static final int P3 = 3 * LINES;
    private static final int NEXT_BLOCK = BLOCK * LINES;

    /** Up to this length, looking for a strip's empty end costs more than it saves. */
    private static final int SHORT = 2 * NEXT_BLOCK;

    private BytesSlide() {}

    /**
     * Slides the strip between the indexes {@code start} and {@code end} from one array into another.
     *
     * @param reversed 1 to read the lines from their far end, which then becomes position 0, or else 0
     * @param top the exponent of the board's largest tile
     * @return 1 if a merge has made a larger one, or else 0
     */
    static int slide(byte[] from, byte[] to, int start, int end, int reversed, int top) {
        int usedEnd = end - start <= SHORT ? end : skipEmptyEnd(from, to, start, end);
        int wall = start + reversed * (usedEnd - LINES - start);
        int step = LINES - reversed * 2 * LINES;
        mergeAndCloseTwice(from, wall, step, to, start, usedEnd, top);
        closeByBlocks(to, start, usedEnd);
        return anyTile(to, start + TEST * LINES);
    }

    /**
     * Copies the empty blocks at the end of a strip, but never its first block, and returns where they start. Tiles
     * gather at position 0, so after a move or two this is most of a sparse board.
     */
    private static int skipEmptyEnd(byte[] from, byte[] to, int start, int end) {
        int block = end - NEXT_BLOCK;
        for (; block > start; block -= NEXT_BLOCK) {
            ByteVector all = fromArray(SPECIES, from, block)
                    .and(fromArray(SPECIES, from, block + P1))
                    .and(fromArray(SPECIES, from, block + P2))
                    .and(fromArray(SPECIES, from, block + P3));
            all.intoArray(to, block);
            if (anyTile(to, block) != 0) {
                break;
            }
            all.intoArray(to, block + P1);
            all.intoArray(to, block + P2);
            all.intoArray(to, block + P3);
        }
        return block + NEXT_BLOCK;
    }

    /**
     * The merge and the first two stages, in one pass that reads from index {@code wall} by {@code step}. Closing by 1
     * needs the merge's next result, and closing by 2 needs two more. So the pass writes three positions behind the
     * merge, and starts in the margin before the strip. There it leaves each line's number of tiles, and a tile
     * for each line that has outgrown {@code top}. The loop has no counter: C2 would split a counted one in three.
     *
     * <p>In the merge, a tile waits for the next tile of its line. If that differs, the waiting tile comes out and the
     * new one waits. If it is equal, their sum comes out and none waits. In all other cases a hole comes out.
     */
    private static void mergeAndCloseTwice(byte[] from, int wall, int step, byte[] to, int start, int end, int top) {
        ByteVector zero = ByteVector.zero(SPECIES);
        ByteVector one = ByteVector.broadcast(SPECIES, (byte) 1);
        ByteVector empty = ByteVector.broadcast(SPECIES, EMPTY);
        ByteVector waiting = fromArray(SPECIES, from, wall).add(one); // an exponent, or 0 if no tile waits
        ByteVector largest = empty;
        ByteVector tiles = ByteVector.broadcast(SPECIES, (byte) ((end - start) / LINES - 1)); // each hole takes one off
        ByteVector lastMerged = empty;
        ByteVector oneBack = empty; // the last two results of closing by 1
        ByteVector twoBack = empty;
        ByteVector oddHoles = zero; // masks of the lines that have had an odd number of holes, and of pairs of holes
        ByteVector oddPairs = zero;
        ByteVector endsPair = zero; // the lines in which lastMerged is the second hole of a pair
        int write = start - P3;
        int read = wall + step;
        int readEnd = wall + (end - start) / LINES * step;
        do {
            ByteVector cell = fromArray(SPECIES, from, read);
            ByteVector isEmpty = cell.min(zero);
            ByteVector exponent = cell.add(one);
            ByteVector differs = exponent.lanewise(XOR, waiting).min(one); // 1 or 0
            ByteVector merged = waiting.sub(differs).or(isEmpty); // a cell holds its exponent less one
            waiting = exponent.and(zero.sub(differs)).or(waiting.and(isEmpty));
            largest = largest.max(merged);

            ByteVector closedByOne = lastMerged.bitwiseBlend(merged, oddHoles);
            ByteVector closedByTwo = twoBack.bitwiseBlend(closedByOne, oddPairs);
            closedByTwo.intoArray(to, write);

            ByteVector isHole = merged.min(zero);
            tiles = tiles.add(isHole);
            oddPairs = oddPairs.lanewise(XOR, endsPair);
            endsPair = isHole.and(oddHoles);
            oddHoles = oddHoles.lanewise(XOR, isHole);
            lastMerged = merged;
            twoBack = oneBack;
            oneBack = closedByOne;
            write += LINES;
            read += step;
        } while (read != readEnd);
        int lastBlock = end - NEXT_BLOCK;
        // The tile that still waits is the merge's last result. Both stages catch up, with empty cells behind it.
        ByteVector last = waiting.sub(one);
        ByteVector nextToLastByOne = lastMerged.bitwiseBlend(last, oddHoles);
        ByteVector lastByOne = last.or(oddHoles);
        twoBack.bitwiseBlend(nextToLastByOne, oddPairs).intoArray(to, lastBlock);
        oddPairs = oddPairs.lanewise(XOR, endsPair);
        oneBack.bitwiseBlend(lastByOne, oddPairs).intoArray(to, lastBlock + P1);
        nextToLastByOne.or(oddPairs).intoArray(to, lastBlock + P2);
        lastByOne.or(oddPairs).intoArray(to, lastBlock + P3);
        tiles.add(waiting.min(one)).intoArray(to, start + TILE_COUNTS * LINES);
        largest.sub((byte) top).intoArray(to, start + TEST * LINES);
    }

    /**
     * The stages from 4 up. To close by 4, take every fourth position as a <em>chain</em> of links. Holes now come in
     * fours, so each chain has one hole of every four, and need only count its own. From an odd hole up to the next
     * even one, each link takes the cell of the link after it. Wider stages do the same, four chains at a time.
     *
     * <pre>
     * line               4  4  _  _  _  _  8  2  2  4  8  2
     * chain 2, 6, 10           _           8           8
     * closed by 4              8           8           0
     * </pre>
     */
    private static void closeByBlocks(byte[] cells, int start, int end) {
        ByteVector zero = ByteVector.zero(SPECIES);
        for (int gap = NEXT_BLOCK; gap < end - start; gap *= 2) {
            int firstLinksEnd = Math.min(start + gap, end - gap); // a chain of one link has nothing to close
            for (int first = start; first < firstLinksEnd; first += NEXT_BLOCK) {
                ByteVector odd0 = zero;
                ByteVector odd1 = zero;
                ByteVector odd2 = zero;
                ByteVector odd3 = zero;
                int link = first;
                for (int next = first + gap; next < end; link = next, next += gap) {
                    ByteVector cell0 = fromArray(SPECIES, cells, link);
                    ByteVector cell1 = fromArray(SPECIES, cells, link + P1);
                    ByteVector cell2 = fromArray(SPECIES, cells, link + P2);
                    ByteVector cell3 = fromArray(SPECIES, cells, link + P3);
                    odd0 = odd0.lanewise(XOR, cell0.min(zero));
                    odd1 = odd1.lanewise(XOR, cell1.min(zero));
                    odd2 = odd2.lanewise(XOR, cell2.min(zero));
                    odd3 = odd3.lanewise(XOR, cell3.min(zero));
                    cell0 = cell0.bitwiseBlend(fromArray(SPECIES, cells, next), odd0);
                    cell1 = cell1.bitwiseBlend(fromArray(SPECIES, cells, next + P1), odd1);
                    cell2 = cell2.bitwiseBlend(fromArray(SPECIES, cells, next + P2), odd2);
                    cell3 = cell3.bitwiseBlend(fromArray(SPECIES, cells, next + P3), odd3);
                    cell0.intoArray(cells, link);
                    cell1.intoArray(cells, link + P1);
                    cell2.intoArray(cells, link + P2);
                    cell3.intoArray(cells, link + P3);
                }
                // Only empty cells move up into the last link.
                fromArray(SPECIES, cells, link).or(odd0).intoArray(cells, link);
                fromArray(SPECIES, cells, link + P1).or(odd1).intoArray(cells, link + P1);
                fromArray(SPECIES, cells, link + P2).or(odd2).intoArray(cells, link + P2);
                fromArray(SPECIES, cells, link + P3).or(odd3).intoArray(cells, link + P3);
            }
        }
    }
}
