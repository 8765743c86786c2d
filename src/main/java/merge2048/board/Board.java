package merge2048.board;

import java.io.StringReader;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An immutable square board. A cell is empty (0) or holds a tile, which is a power of two from 2 up. */
public final class Board {
    /** The side of the largest board. */
    public static final int MAX_SIZE = 64;

    /** The largest tile that a board holds: the largest that text may give, 2^30, doubled by each of 12 moves. */
    public static final long MAX_TILE = 1L << 42;

    private final int size;
    private final byte[] exponents;

    /** How many cells hold each exponent, up to the largest on the board. */
    private final short[] counts;

    Board(int size, byte[] exponents) {
        this.size = size;
        this.exponents = exponents;
        short[] all = new short[Long.SIZE];
        int top = 0;
        for (byte exponent : exponents) {
            all[exponent]++;
            top = Math.max(top, exponent);
        }
        counts = Arrays.copyOf(all, top + 1);
    }

    /**
     * Copies {@code tiles[row][column]}.
     *
     * @throws BadInputException unless they are a square of 1 to 64 rows that holds only zeros and tiles
     */
    public static Board of(long[][] tiles) {
        int size = checkSize(tiles.length);
        byte[] exponents = new byte[size * size];
        for (int row = 0; row < size; row++) {
            if (tiles[row].length != size) {
                throw new BadInputException("row " + (row + 1) + " has " + tiles[row].length + " cells, not " + size);
            }
            for (int column = 0; column < size; column++) {
                long tile = tiles[row][column];
                if (!isCell(tile) || tile > MAX_TILE) {
                    throw new BadInputException(
                            "row " + (row + 1) + ": " + tile + " is not 0 or a power of two from 2 to 2^42");
                }
                exponents[row * size + column] = exponentOf(tile);
            }
        }
        return new Board(size, exponents);
    }

    /**
     * Copies {@code tiles[row][column]}.
     *
     * @throws BadInputException unless they are a square of 1 to 64 rows that holds only zeros and tiles
     */
    public static Board of(int[][] tiles) {
        long[][] wide = new long[tiles.length][];
        for (int row = 0; row < tiles.length; row++) {
            wide[row] = Arrays.stream(tiles[row]).asLongStream().toArray();
        }
        return of(wide);
    }

    /**
     * Reads one board in any form that {@link BoardReader} takes.
     *
     * @throws BadInputException unless the text holds exactly one board
     */
    public static Board parse(String text) {
        BoardReader reader = new BoardReader(new StringReader(text), "text");
        Board board = reader.next();
        if (reader.hasNext()) {
            throw new BadInputException("text: more than one board");
        }
        return board;
    }

    /** The number of rows, and of columns. */
    public int size() {
        return size;
    }

    /** A cell's face value, or 0. Rows and columns count from 0 at the top left. */
    public long tile(int row, int column) {
        return faceValue(exponent(row, column));
    }

    /** The tile that has this exponent: 2 for 1, 4 for 2, and 0 for the 0 of an empty cell. */
    public static long faceValue(int exponent) {
        return (1L << exponent) & ~1L;
    }

    /** The base-2 logarithm of a cell's tile, or 0 for an empty cell. */
    public int exponent(int row, int column) {
        return exponents[Objects.checkIndex(row, size) * size + Objects.checkIndex(column, size)];
    }

    /** The largest tile, or 0 on an empty board. */
    public long largest() {
        return ceiling(0);
    }

    /**
     * A tile that no sequence of so many moves can exceed.
     *
     * <p>A tile doubles at most once per move, so a tile T that stands after r moves is made of tiles of T / 2^r or
     * more, and those must add up to at least T.
     */
    public long ceiling(int moves) {
        long ceiling = 0;
        long mass = 0;
        for (int exponent = counts.length - 1; exponent > 0; exponent--) {
            mass += (long) counts[exponent] << exponent;
            long doubled = 1L << (exponent + Math.min(moves, Long.SIZE - 2 - exponent));
            ceiling = Math.max(ceiling, Math.min(Long.highestOneBit(mass), doubled));
        }
        return ceiling;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && Arrays.equals(exponents, board.exponents);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(exponents);
    }

    /** The text format: the size, then the rows, each line ending in {@code \n}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder().append(size).append('\n');
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                text.append(tile(row, column)).append(column + 1 < size ? ' ' : '\n');
            }
        }
        return text.toString();
    }

    static int checkSize(long size) {
        if (size < 1 || size > MAX_SIZE) {
            throw new BadInputException("size " + size + " is not in 1 to " + MAX_SIZE);
        }
        return (int) size;
    }

    static boolean isCell(long value) {
        return value == 0 || (value > 1 && Long.bitCount(value) == 1);
    }

    static byte exponentOf(long cell) {
        return (byte) (Long.numberOfTrailingZeros(cell) % Long.SIZE);
    }
}
