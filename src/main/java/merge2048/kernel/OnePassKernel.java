package merge2048.kernel;

import static merge2048.kernel.OnePassBoard.NONE;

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
 * One pass per line. The only branch on the tiles is the merge, which is rare enough to beat a branch-free form. A game's move
 * is the same pass with more bookkeeping, which would cost a search a tenth: see {@link OnePassBoard#playFrom}.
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
            OnePassBoard target = targetOf(from, to);
            boolean vertical = direction == Direction.UP || direction == Direction.DOWN;
            boolean forward = direction == Direction.UP || direction == Direction.LEFT;
            int along = vertical ? source.down : source.right;
            int across = vertical ? source.right : source.down;
            int corner = source.origin + (forward ? 0 : (size - 1) * along);
            target.clear(vertical, forward, source.largest);
            for (int line = 0; line < size; line++) {
                slide(source.cells, corner + line * across, forward ? along : -along, target, line * size);
            }
        }

        private void slide(int[] from, int cell, int step, OnePassBoard target, int cursor) {
            int[] to = target.cells;
            int open = NONE; // the last tile, while it may still merge
            for (int left = size; left > 0; left--, cell += step) {
                int tile = from[cell];
                if (tile == open) {
                    to[cursor - 1] = tile - 1;
                    target.largest = Math.max(target.largest, 2L << -tile);
                    open = NONE;
                } else {
                    to[cursor] = tile;
                    int isTile = tile >> 31;
                    cursor -= isTile;
                    open = (open & ~isTile) | tile;
                }
            }
        }

        private OnePassBoard targetOf(int from, int to) {
            if (from == to) {
                OnePassBoard source = boards[from];
                boards[to] = spare;
                spare = source;
            }
            return boards[to];
        }

        @Override
        public boolean tryMove(int size, int from, int to, Direction direction) {
            checkSize(size);
            checkMove(from, direction);
            OnePassBoard source = boards[from].counted();
            return targetOf(from, to).playFrom(source, direction);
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
            return boards[slot].largest;
        }

        @Override
        void write(int slot, int row, int column, long tile) {
            boards[slot].counted().put(row, column, tile);
        }

        @Override
        public void placeInEmpty(int size, int slot, int index, long tile) {
            checkNewTile(size, tile);
            Limits.checkIndex("empty cell", index, emptyCells(size, slot));
            boards[slot].putInEmpty(index, tile);
        }

        @Override
        public int emptyCells(int size, int slot) {
            checkSize(size);
            return size * size - boards[slot].counted().tileCount;
        }

        @Override
        public long points(int size, int slot) {
            checkSize(size);
            return boards[slot].counted().points;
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
