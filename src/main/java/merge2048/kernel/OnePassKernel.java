package merge2048.kernel;

import java.util.Arrays;
import java.util.List;
import merge2048.board.Board;
import merge2048.board.Direction;

/**
 * Stores every cell at a cursor, empty or not, and lets arithmetic decide whether the cursor moves on. Lines are written
 * wall first whatever the direction, so the cursor only counts up, and a slot remembers which way its board lies.
 *
 * <pre>
 * cell    2        0        2        4
 * line    2 ^ . .  2 ^ . .  4 ^ . .  4 4 ^ .      (^ the cursor)
 * </pre>
 *
 * One pass per line. The only branch on the tiles is the merge, which is rare enough to beat a branch-free form.
 */
final class OnePassKernel extends BuiltInKernel {
    /** Equal to no cell. */
    private static final int NONE = 1;

    OnePassKernel() {
        super("onepass", "one scalar pass that branches only to merge");
    }

    @Override
    public long slotBytes(int size) {
        return 56 + 4L * size * size;
    }

    @Override
    public Workspace open(int size, int slots) {
        return new Grids(this, size, slots);
    }

    /** Cell (row, column) is at {@code origin + row * down + column * right}. */
    private static final class Grid {
        /** Exponents, negated so that a tile's sign bit is set. */
        final int[] cells;

        int origin;
        int down;
        int right;
        long largest;

        Grid(int size) {
            cells = new int[size * size];
            lie(size, false, true);
        }

        void lie(int size, boolean vertical, boolean forward) {
            int along = forward ? 1 : -1;
            origin = forward ? 0 : size - 1;
            down = vertical ? along : size;
            right = vertical ? size : along;
        }
    }

    private static final class Grids extends CheckedWorkspace {
        private final Grid[] grids;

        /** Takes the result of a move within one slot, and then changes places with that slot's grid. */
        private Grid spare;

        Grids(MergeKernel kernel, int size, int slots) {
            super(kernel, size, slots);
            grids = new Grid[slots];
            for (int slot = 0; slot < slots; slot++) {
                grids[slot] = new Grid(size);
            }
            spare = new Grid(size);
        }

        @Override
        public void move(int from, int to, Direction direction) {
            checkMove(from, direction);
            Grid source = grids[from];
            if (from == to) {
                grids[to] = spare;
                spare = source;
            }
            Grid target = grids[to];
            boolean vertical = direction == Direction.UP || direction == Direction.DOWN;
            boolean forward = direction == Direction.UP || direction == Direction.LEFT;
            int along = vertical ? source.down : source.right;
            int across = vertical ? source.right : source.down;
            int corner = source.origin + (forward ? 0 : (size - 1) * along);
            target.lie(size, vertical, forward);
            target.largest = source.largest;
            Arrays.fill(target.cells, 0);
            for (int line = 0; line < size; line++) {
                slide(source.cells, corner + line * across, forward ? along : -along, target, line * size);
            }
        }

        private void slide(int[] from, int cell, int step, Grid target, int cursor) {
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
                    int filled = tile >> 31;
                    cursor -= filled;
                    open = (open & ~filled) | tile;
                }
            }
        }

        @Override
        public void load(int slot, List<Board> boards) {
            checkLoad(boards);
            Board board = boards.get(0);
            Grid grid = grids[slot];
            grid.lie(size, false, true);
            grid.largest = board.largest();
            for (int row = 0; row < size; row++) {
                for (int column = 0; column < size; column++) {
                    grid.cells[row * size + column] = -board.exponent(row, column);
                }
            }
        }

        @Override
        public long tile(int slot, int lane, int row, int column) {
            checkCell(lane, row, column);
            Grid grid = grids[slot];
            return Board.faceValue(-grid.cells[grid.origin + row * grid.down + column * grid.right]);
        }

        @Override
        public long largest(int slot) {
            return grids[slot].largest;
        }

        @Override
        void write(int slot, int row, int column, long tile) {
            Grid grid = grids[slot];
            int cell = grid.origin + row * grid.down + column * grid.right;
            grid.cells[cell] = -Long.numberOfTrailingZeros(tile);
            grid.largest = Math.max(grid.largest, tile);
        }
    }
}
