package merge2048.kernel;

import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.board.Direction;

/**
 * A game of 2048 on any kernel: one board and its score. A move adds no tile, so that a player may try every tile that
 * could appear. A turn of the real game is:
 *
 * <pre>if (game.move(direction)) game.placeRandom(random);</pre>
 *
 * A game belongs to one thread. The same calls and random numbers give the same game on every kernel, and a refused call
 * changes nothing.
 */
public final class Game {
    private final MergeKernel kernel;
    private final int size;
    private final long maxTile;
    private final List<Board> blank;

    /** Two slots: a move goes from the current one to the other. */
    private final Workspace boards;

    private int slot;

    /** The sum of the tiles. No move can make a tile larger than that. */
    private long mass;

    /** The part of the board's {@linkplain Workspace#points points} that came with placed tiles, and not from merges. */
    private long unearned;

    /**
     * Starts on an empty board.
     *
     * @throws BadInputException if the kernel is unavailable or does not take this size
     */
    public Game(MergeKernel kernel, int size) {
        this(kernel, size, blank(kernel, size));
        clear();
    }

    /**
     * Starts from a position, with a score of 0.
     *
     * @throws BadInputException if the kernel is unavailable or cannot hold this board
     */
    public Game(MergeKernel kernel, Board board) {
        this(kernel, board.size(), blank(kernel, board.size()));
        Limits.checkTile(kernel, maxTile, board.largest());
        boards.load(slot, List.of(board));
        for (int cell = 0; cell < size * size; cell++) {
            mass += board.tile(cell / size, cell % size);
        }
        unearned = boards.points(size, slot);
    }

    private Game(MergeKernel kernel, int size, List<Board> blank) {
        this.kernel = kernel;
        this.size = size;
        this.blank = blank;
        maxTile = Long.highestOneBit(Math.min(kernel.maxTile(), Board.MAX_TILE));
        boards = kernel.isThreadSafe() ? kernel.open(size, 2) : new LockedWorkspace(kernel, size, 2);
    }

    private static List<Board> blank(MergeKernel kernel, int size) {
        Limits.check(kernel, kernel.sizeRefusal(size));
        Limits.check(kernel, kernel.unavailable());
        return List.of(Board.of(new long[size][size]));
    }

    /**
     * Plays a move, and tells whether it changed the board.
     *
     * @throws BadInputException if it would make a tile past {@link MergeKernel#maxTile()}
     */
    public boolean move(Direction direction) {
        Objects.requireNonNull(direction, "direction");
        if (overflows(direction)) {
            throw Limits.overflow(kernel, maxTile, direction);
        }
        boolean changed = boards.tryMove(size, slot, slot ^ 1, direction);
        slot ^= 1;
        return changed;
    }

    /**
     * Puts a tile on an empty cell. Rows and columns count from 0 at the top left.
     *
     * @throws BadInputException if the cell is taken, or the tile is no power of two from 2 to the kernel's limit
     */
    public void place(int row, int column, long tile) {
        Limits.checkNewTile(kernel, maxTile, tile);
        Limits.checkEmpty(row, column, tile(row, column));
        boards.place(size, slot, row, column, tile);
        count(tile);
    }

    /**
     * Puts a 2, or one time in ten a 4, on a random empty cell. There is always one after a move that changed the board.
     *
     * @throws BadInputException if the board is full
     */
    public void placeRandom(RandomGenerator random) {
        int empty = emptyCells();
        if (empty == 0) {
            throw new BadInputException("the board is full");
        }
        // Each half of one random number is a fraction of 2^32, which a product scales without a division.
        long bits = random.nextLong();
        int index = (int) (((bits >>> 32) * empty) >>> 32);
        long tenth = ((bits & 0xFFFF_FFFFL) * 10) >>> 32;
        long tile = 2L << ((tenth - 1) >>> 63); // 4 if tenth is 0, without a branch to mispredict
        Limits.checkTile(kernel, maxTile, tile);
        boards.placeInEmpty(size, slot, index, tile);
        count(tile);
    }

    /** Empties the board and sets the score to 0. The real game then starts with two random tiles. */
    public void clear() {
        boards.load(slot, blank);
        mass = 0;
        unearned = 0;
    }

    /** Whether no move would change the board. That is also true of a board without any tile. */
    public boolean isOver() {
        // With a tile and a gap, something can slide. On a full board only merges count, and those go by axis.
        return emptyCells() > 0 ? mass == 0 : !changes(Direction.LEFT) && !changes(Direction.UP);
    }

    /** The sum of all tiles that this game's merges have made. */
    public long score() {
        return boards.points(size, slot) - unearned;
    }

    /** How many cells hold no tile. */
    public int emptyCells() {
        return boards.emptyCells(size, slot);
    }

    /** A cell's face value, or 0. Unlike {@link #board()}, this allocates nothing. */
    public long tile(int row, int column) {
        Limits.checkIndex("row", row, size);
        Limits.checkIndex("column", column, size);
        return boards.tile(slot, 0, row, column);
    }

    /** The position as it stands now. */
    public Board board() {
        return Board.of(Tiles.read(boards, size, slot));
    }

    /** A new game with this board and score, on the same kernel. {@link #copyFrom} reuses it. */
    public Game copy() {
        Game copy = new Game(kernel, size, blank);
        copy.copyFrom(this);
        return copy;
    }

    /**
     * Takes over another game's board and score. The other game may be on another kernel.
     *
     * @throws BadInputException if it has another size, or a tile past this kernel's limit
     */
    public void copyFrom(Game other) {
        Limits.checkSameSize("game", size, other.size);
        if (other == this) {
            return;
        }
        if (other.mass > maxTile) {
            Limits.checkTile(kernel, maxTile, other.boards.largest(other.slot));
        }
        if (boards.getClass() != other.boards.getClass() && placesCheaply()) {
            placeTilesOf(other);
        } else {
            boards.copy(size, other.boards, other.slot, slot);
        }
        mass = other.mass;
        unearned = other.unearned;
    }

    /** Whether the workspace writes a single cell to place a tile, as those of this library do that hold one board. */
    private boolean placesCheaply() {
        return boards instanceof CheckedWorkspace && kernel.width() == 1;
    }

    /** A workspace copies another kernel's board by way of a new {@link Board}. This allocates nothing. */
    private void placeTilesOf(Game other) {
        boards.load(slot, blank);
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                long tile = other.tile(row, column);
                if (tile != 0) {
                    boards.place(size, slot, row, column, tile);
                }
            }
        }
    }

    private void count(long placed) {
        mass += placed;
        unearned += Tiles.points(placed);
    }

    private boolean changes(Direction direction) {
        return overflows(direction) || boards.tryMove(size, slot, slot ^ 1, direction);
    }

    /** The game asks this itself, since a user's workspace need not refuse. */
    private boolean overflows(Direction direction) {
        return mass >= 2 * maxTile && Tiles.merges(boards, size, slot, 0, direction, maxTile);
    }
}
