package merge2048.kernel;

import java.util.List;
import merge2048.board.Board;
import merge2048.board.Direction;

/**
 * Stores every cell at a cursor, empty or not, and lets arithmetic decide whether the cursor moves on. Lines are written
 * wall first whatever the direction, so the cursor only counts up, and a board remembers which way it lies.
 *
 * <pre>
 * cell    2        0        2        4
 * line    2 ^ . .  2 ^ . .  4 ^ . .  4 4 ^ .      (^ the cursor)
 * </pre>
 *
 * One pass per line that holds a tile. The only branch on the tiles is the merge, which is rare enough to beat a branch-free
 * form. {@link OnePassBoard} does the work.
 */
final class OnePassKernel extends BuiltInKernel {
    OnePassKernel() {
        super("onepass", "one scalar pass that branches only to merge");
    }

    @Override
    public long slotBytes(int size) {
        return 88 + 4L * size * size;
    }

    @Override
    public Workspace open(int size, int slots) {
        return new Boards(this, size, slots);
    }

    private static final class Boards extends CheckedWorkspace {
        private final OnePassBoard[] boards;

        /** Takes the result of a move within one slot, and then changes places with that slot's board. */
        private OnePassBoard spare;

        Boards(MergeKernel kernel, int size, int slots) {
            super(kernel, size, slots);
            boards = new OnePassBoard[slots];
            for (int slot = 0; slot < slots; slot++) {
                boards[slot] = new OnePassBoard(size);
            }
            spare = new OnePassBoard(size);
        }

        @Override
        public void move(int from, int to, Direction direction) {
            checkMove(from, direction);
            OnePassBoard source = boards[from];
            if (from == to) {
                boards[to] = spare;
                spare = source;
            }
            boards[to].moveFrom(source, direction);
        }

        @Override
        public boolean tryMove(int size, int from, int to, Direction direction) {
            checkSize(size);
            OnePassBoard before = boards[from];
            move(from, to, direction);
            return !before.hasSameTiles(boards[to]);
        }

        @Override
        public void load(int slot, List<Board> batch) {
            checkLoad(batch);
            boards[slot].load(batch.get(0));
        }

        @Override
        public long tile(int slot, int lane, int row, int column) {
            checkCell(lane, row, column);
            return boards[slot].tile(row, column);
        }

        @Override
        public long largest(int slot) {
            return boards[slot].largest();
        }

        @Override
        void write(int slot, int row, int column, long tile) {
            boards[slot].put(row, column, tile);
        }

        @Override
        public void placeInEmpty(int size, int slot, int index, long tile) {
            checkNewTile(size, tile);
            Limits.checkIndex("empty cell", index, boards[slot].emptyCells());
            boards[slot].putInEmpty(index, tile);
        }

        @Override
        public int emptyCells(int size, int slot) {
            checkSize(size);
            return boards[slot].emptyCells();
        }

        @Override
        public long points(int size, int slot) {
            checkSize(size);
            return boards[slot].points();
        }

        @Override
        public void copy(int size, Workspace source, int from, int to) {
            if (source instanceof Boards other) {
                checkCopy(size, source);
                boards[to].copyFrom(other.boards[from]);
            } else {
                super.copy(size, source, from, to);
            }
        }
    }
}
