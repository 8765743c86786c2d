package merge2048.kernel;

import java.util.List;
import merge2048.board.Board;
import merge2048.board.Direction;

/** Keeps a board of up to 4×4 in one {@code long}, and moves it by the look-up tables of {@link Bitboard}. */
final class TableKernel extends BuiltInKernel {
    TableKernel() {
        super("table", "a board in one long, rows by look-up table");
    }

    @Override
    public int maxSize() {
        return Bitboard.SIDE;
    }

    @Override
    public long maxTile() {
        return Bitboard.MAX_TILE;
    }

    @Override
    public long slotBytes(int size) {
        return Long.BYTES;
    }

    @Override
    public Workspace open(int size, int slots) {
        return new Packed(this, size, slots);
    }

    private static final class Packed extends CheckedWorkspace {
        private final long[] boards;

        /** A small board sits in the top left corner, so rows that slide right come back by so many bits. */
        private final int spare;

        /** The lowest bit of each nibble that is a cell at this size. */
        private final long cells;

        Packed(MergeKernel kernel, int size, int slots) {
            super(kernel, size, slots);
            boards = new long[slots];
            spare = 4 * (Bitboard.SIDE - size);
            cells = (0x1111 >> spare) * (0x0001_0001_0001_0001L >>> (4 * spare));
        }

        @Override
        public void move(int from, int to, Direction direction) {
            checkMove(from, direction);
            boards[to] = Bitboard.slide(boards[from], direction, spare);
        }

        @Override
        public boolean tryMove(int size, int from, int to, Direction direction) {
            checkSize(size);
            checkMove(from, direction);
            long board = boards[from];
            boards[to] = Bitboard.slide(board, direction, spare);
            return boards[to] != board;
        }

        @Override
        boolean holdsMaxTile(int slot) {
            return Bitboard.zeros(~boards[slot]) != 0;
        }

        @Override
        public void load(int slot, List<Board> batch) {
            checkLoad(batch);
            boards[slot] = Bitboard.pack(batch.get(0));
        }

        @Override
        public long tile(int slot, int lane, int row, int column) {
            checkCell(lane, row, column);
            return Bitboard.tile(boards[slot], row, column);
        }

        @Override
        public long largest(int slot) {
            long board = boards[slot];
            int seen = 0;
            for (int shift = 0; shift < Long.SIZE; shift += 4) {
                seen |= 1 << ((board >>> shift) & 15);
            }
            return Integer.highestOneBit(seen) & ~1;
        }

        @Override
        void write(int slot, int row, int column, long tile) {
            boards[slot] |= (long) Long.numberOfTrailingZeros(tile) << Bitboard.shift(row, column);
        }

        @Override
        public void placeInEmpty(int size, int slot, int index, long tile) {
            checkNewTile(size, tile);
            long empty = Bitboard.zeros(boards[slot]) & cells;
            boards[slot] |= Bitboard.select(empty, index) * Long.numberOfTrailingZeros(tile);
        }

        @Override
        public int emptyCells(int size, int slot) {
            checkSize(size);
            return Long.bitCount(Bitboard.zeros(boards[slot]) & cells);
        }

        @Override
        public long points(int size, int slot) {
            checkSize(size);
            return Bitboard.points(boards[slot]);
        }

        @Override
        public void copy(int size, Workspace source, int from, int to) {
            if (source instanceof Packed packed) {
                checkCopy(size, source);
                boards[to] = packed.boards[from];
            } else {
                super.copy(size, source, from, to);
            }
        }
    }
}
