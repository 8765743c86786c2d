import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/**
 * Reads a 2048 board, and prints the largest tile that at most {@link #MOVES} moves can make. The input is the size N,
 * then N rows of N numbers, with 0 for an empty cell. The file needs Java 8 and nothing else.
 *
 * <p>It searches depth first for its goal, a tile twice as large as the best so far, and leaves out what cannot help:
 *
 * <ul>
 *   <li>A tile doubles at most once per move. So with three moves left, a 64 can only be made of tiles of 8 or more. If
 *       these useful tiles add up to less than 64, the board is given up.
 *   <li>The 8s stay useful only if they merge in the very next move. Counting their pairs is cheaper than playing it.
 *   <li>Opposite moves make the same tiles, in other places. So one count decides for both.
 *   <li>Many sequences of moves lead to the same board, which is searched only once.
 * </ul>
 *
 * A tile is held as its rank: 1 for a 2, 2 for a 4, 3 for an 8, and 0 for an empty cell.
 */
class Main {
    static final int MOVES = 5;

    /** With fewer moves left than this, to search a board again costs less than to look it up. */
    private static final int WORTH_NOTING = 4;

    /** The most moves that were left when each board was searched. */
    private final Map<String, Integer> searched = new HashMap<>();

    /** The rank of the largest tile so far. */
    private int best;

    public static void main(String[] args) throws IOException {
        int size = readNumber();
        int[] tiles = new int[size * size];
        for (int cell = 0; cell < tiles.length; cell++) {
            tiles[cell] = readNumber();
        }
        System.out.println(new Main().solve(size, tiles, MOVES));
    }

    /** A Scanner would take longer to start than the whole search takes at five moves. */
    private static int readNumber() throws IOException {
        int c = System.in.read();
        while (c != -1 && (c < '0' || c > '9')) {
            c = System.in.read();
        }
        int number = 0;
        for (; c >= '0' && c <= '9'; c = System.in.read()) {
            number = 10 * number + (c - '0');
        }
        return number;
    }

    /** Takes the tiles row by row. Each board needs a Main of its own. */
    long solve(int size, int[] tiles, int moves) {
        Board board = new Board(size, new int[Integer.SIZE + moves]);
        board.rows = board.columns = size;
        for (int cell = 0; cell < tiles.length; cell++) {
            if (tiles[cell] != 0) {
                int rank = Integer.numberOfTrailingZeros(tiles[cell]);
                board.cells[cell] = (byte) rank;
                board.tilesOfRank[rank]++;
                best = Math.max(best, rank);
            }
        }
        search(board, moves);
        return best == 0 ? 0 : 1L << best;
    }

    private void search(Board board, int movesLeft) {
        if (board.tilesOfRank[best + 1] > 0) {
            best++;
        }
        if (shortfall(board, movesLeft) <= 0 && (movesLeft < WORTH_NOTING || isNew(board, movesLeft))) {
            // Every move leaves its lines as rows, so this changes the axis first, which merges the most.
            searchAlong(board, true, movesLeft);
            searchAlong(board, false, movesLeft);
        }
    }

    /** Plays both moves along the columns or the rows, if enough tiles would still be useful afterwards. */
    private void searchAlong(Board board, boolean vertical, int movesLeft) {
        int rank = leastUseful(movesLeft);
        long pairsNeeded = shortfall(board, movesLeft - 1) >> (rank + 1);
        if (board.hasPairs(vertical, rank, pairsNeeded)) {
            search(board.moved(vertical, false), movesLeft - 1);
            search(board.moved(vertical, true), movesLeft - 1);
        }
    }

    /** The lowest rank that can still become a part of the goal. */
    private int leastUseful(int movesLeft) {
        return Math.max(best + 1 - movesLeft, 1);
    }

    /** By how much the sum of the useful tiles falls short of the goal. */
    private long shortfall(Board board, int movesLeft) {
        long shortfall = 2L << best;
        for (int rank = leastUseful(movesLeft); rank <= best; rank++) {
            shortfall -= (long) board.tilesOfRank[rank] << rank;
        }
        return shortfall;
    }

    /** Notes the board as searched, unless it has been searched with at least as many moves left. */
    private boolean isNew(Board board, int movesLeft) {
        String key = new String(board.cells, StandardCharsets.ISO_8859_1);
        if (searched.getOrDefault(key, 0) >= movesLeft) {
            return false;
        }
        searched.put(key, movesLeft);
        return true;
    }

    /**
     * Turning a board, mirroring it or taking out an empty line does not change the answer. So a move writes each line
     * as a row that starts at the left, and skips the empty ones. The part in use shrinks as tiles merge.
     *
     * <pre>
     * 2 0 4                 4 0 0
     * 2 0 0   moved down:   8 4 0   with 2 rows and 2 columns in use
     * 0 0 8                 0 0 0
     * </pre>
     */
    private static final class Board {
        final int size;
        final byte[] cells;
        final int[] tilesOfRank;
        int rows;
        int columns;

        Board(int size, int[] tilesOfRank) {
            this.size = size;
            this.cells = new byte[size * size];
            this.tilesOfRank = tilesOfRank;
        }

        /** The board after a move up or left, or if {@code backward}, down or right. */
        Board moved(boolean vertical, boolean backward) {
            Board next = new Board(size, tilesOfRank.clone());
            int length = vertical ? rows : columns;
            int step = vertical ? size : 1;
            for (int line = 0; line < (vertical ? columns : rows); line++) {
                int first = vertical ? line : line * size;
                int wall = backward ? first + (length - 1) * step : first;
                next.addRow(cells, wall, backward ? -step : step, length);
            }
            return next;
        }

        /** Slides one line of another board, read from the wall outward, into the next free row. */
        private void addRow(byte[] from, int wall, int step, int length) {
            int start = rows * size;
            int free = start;
            int open = 0; // the last tile, unless it came from a merge
            for (int at = wall, end = wall + length * step; at != end; at += step) {
                byte rank = from[at];
                if (rank != 0 && rank != open) {
                    cells[free++] = rank;
                    open = rank;
                } else if (rank != 0) {
                    cells[free - 1]++;
                    tilesOfRank[rank] -= 2;
                    tilesOfRank[rank + 1]++;
                    open = 0;
                }
            }
            rows += free > start ? 1 : 0;
            columns = Math.max(columns, free - start);
        }

        /** Whether a move along the columns or the rows would merge so many pairs of one rank. */
        boolean hasPairs(boolean vertical, int rank, long wanted) {
            int pairs = 0;
            for (int line = 0; line < (vertical ? columns : rows) && pairs < wanted; line++) {
                pairs += vertical ? pairsInLine(line, size, rows, rank) : pairsInLine(line * size, 1, columns, rank);
            }
            return pairs >= wanted;
        }

        private int pairsInLine(int first, int step, int length, int rank) {
            int pairs = 0;
            for (int at = first, end = first + length * step; at < end; at += step) {
                if (cells[at] == rank) {
                    do {
                        at += step;
                    } while (at < end && cells[at] == 0);
                    pairs += at < end && cells[at] == rank ? 1 : 0;
                }
            }
            return pairs;
        }
    }
}
