package merge2048.kernel;

import static java.lang.invoke.MethodHandles.byteArrayViewVarHandle;
import static jdk.incubator.vector.ByteVector.fromArray;
import static merge2048.kernel.BytesBoard.LINES;
import static merge2048.kernel.BytesBoard.ROWS;
import static merge2048.kernel.BytesBoard.SPECIES;
import static merge2048.kernel.BytesBoard.TEST;
import static merge2048.kernel.BytesBoard.TILE_COUNTS;
import static merge2048.kernel.BytesBoard.roundUp;

import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import jdk.incubator.vector.ByteVector;

/** Counts and compares the cells of a {@link BytesBoard}, a register or a <em>word</em> of eight cells at a time. */
final class BytesScan {
    private static final VarHandle WORDS = byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EMPTY_WORD = -1;

    /** The sign bit of each cell of a word, which only empty cells have set. */
    private static final long SIGNS = 0x8080_8080_8080_8080L;

    /** The six bits that matter in each of two cells. */
    private static final int PAIR = 0x3F3F;

    private static final long[] POINTS_OF_PAIR = pointsOfPairs();

    private BytesScan() {}

    private static long[] pointsOfPairs() {
        long[] points = new long[PAIR + 1];
        for (int pair = 0; pair <= PAIR; pair++) {
            points[pair] = Tiles.pointsOfExponent(pair + 1) + Tiles.pointsOfExponent((pair >> Byte.SIZE) + 1);
        }
        return points;
    }

    private static long word(byte[] cells, int index) {
        return (long) WORDS.get(cells, index);
    }

    /** 1 if the register at this index holds a tile, which is any byte from 0 up, or else 0. It has no branch to mispredict. */
    static int anyTile(byte[] cells, int index) {
        long all = EMPTY_WORD;
        for (int offset = 0; offset < LINES; offset += Long.BYTES) {
            all &= word(cells, index + offset);
        }
        return Integer.signum(Long.bitCount(~all & SIGNS));
    }

    /** Whether a move changed nothing. The two boards' lines lie alike, but their walls may differ. */
    static boolean haveSameTiles(BytesBoard before, BytesBoard after) {
        int size = before.size;
        for (int position = 0; position < size; position++) {
            int earlier = before.way == after.way ? position : size - 1 - position;
            for (int line = 0; line < size; line += LINES) {
                if (differ(before.cells, before.index(line, earlier), after.cells, after.index(line, position))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean differ(byte[] cells, int index, byte[] others, int otherIndex) {
        long differences = 0;
        for (int offset = 0; offset < LINES; offset += Long.BYTES) {
            differences |= word(cells, index + offset) ^ word(others, otherIndex + offset);
        }
        return differences != 0;
    }

    static int countTiles(BytesBoard board) {
        int tiles = board.uncounted;
        for (int line = 0; line < board.size; line += LINES) {
            tiles += sum(board.cells, board.index(line, TILE_COUNTS));
        }
        return tiles;
    }

    /** Counts the tiles of each line, as a slide does. It is called too seldom for vectors, which box until C2 compiles them. */
    static void recount(BytesBoard board) {
        for (int line = 0; line < roundUp(board.size, LINES); line += Long.BYTES) {
            long counts = 0;
            for (int position = 0; position < board.size; position++) {
                counts += (~word(board.cells, board.index(line, position)) & SIGNS) >>> 7;
            }
            WORDS.set(board.cells, board.index(line, TILE_COUNTS), counts);
        }
        board.uncounted = 0;
    }

    /** How many tiles a row has, on a board that is freshly slid or recounted. */
    static int tilesInRow(BytesBoard board, int row) {
        if ((board.way & ROWS) != 0) {
            return board.cells[board.rowOffset(row) + TILE_COUNTS * LINES];
        }
        int tiles = 0;
        for (int line = 0; line < board.size; line += Long.BYTES) {
            tiles += Long.bitCount(~word(board.cells, board.index(line, 0) + board.rowOffset(row)) & SIGNS);
        }
        return tiles;
    }

    /** Whether the tiles of {@code least} or more add up to {@code total}. It counts them from the largest down. */
    static boolean reachesTotal(BytesBoard board, long least, long total) {
        long sum = 0;
        int larger = 0;
        for (int exponent = board.top; 1L << exponent >= least && sum < total; exponent--) {
            int fromHereUp = 0;
            for (int line = 0; line < board.size; line += LINES) {
                fromHereUp += countInStrip(board, line, exponent);
            }
            sum += (long) (fromHereUp - larger) << exponent;
            larger = fromHereUp;
        }
        return sum >= total;
    }

    /** How many tiles of a strip have this exponent or more. */
    private static int countInStrip(BytesBoard board, int firstLine, int exponent) {
        ByteVector least = ByteVector.broadcast(SPECIES, (byte) (exponent - 1));
        ByteVector tooSmall = ByteVector.broadcast(SPECIES, (byte) (exponent - 2));
        ByteVector count = ByteVector.zero(SPECIES);
        int end = board.index(firstLine, board.size);
        for (int i = board.index(firstLine, 0); i < end; i += LINES) {
            ByteVector clamped =
                    fromArray(SPECIES, board.cells, i).max(tooSmall).min(least);
            count = count.add(clamped.sub(tooSmall));
        }
        count.intoArray(board.cells, board.index(firstLine, TEST));
        return sum(board.cells, board.index(firstLine, TEST));
    }

    /** Adds up the counts in the register at this index. */
    private static int sum(byte[] counts, int index) {
        long fourSums = 0;
        for (int offset = 0; offset < LINES; offset += Long.BYTES) {
            long word = word(counts, index + offset);
            fourSums += (word + (word >>> Byte.SIZE)) & 0x00FF_00FF_00FF_00FFL;
        }
        return (int) ((fourSums * 0x0001_0001_0001_0001L) >>> 48); // the product adds all four into the highest
    }

    /** See {@link Workspace#points}. */
    static long points(BytesBoard board) {
        long points = 0;
        for (int line = 0; line < board.size; line += Long.BYTES) {
            int end = board.index(line, board.length);
            for (int i = board.index(line, 0); i != end; i += 2 * LINES) {
                long second = word(board.cells, i + LINES);
                points += pointsOfWord(word(board.cells, i)) + pointsOfWord(second);
                if (second == EMPTY_WORD && board.freshlySlid) {
                    break; // no tile stands behind a hole
                }
            }
        }
        return points;
    }

    private static long pointsOfWord(long word) {
        return pointsOfPair(word) + pointsOfPair(word >>> 16) + pointsOfPair(word >>> 32) + pointsOfPair(word >>> 48);
    }

    private static long pointsOfPair(long cells) {
        return POINTS_OF_PAIR[(int) cells & PAIR];
    }
}
