package merge2048.check;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;
import org.jspecify.annotations.Nullable;

/** Like {@link Trial}, for the methods that serve a game, any of which a kernel may override. */
final class GameTrial {
    /** Up to this size every board is played in every direction, and every cell gets a tile. Above it, chance picks. */
    private static final int SMALL = 8;

    private static final Direction[] DIRECTIONS = Direction.values();

    private final MergeKernel kernel;
    private final int size;
    private final int top;
    private final SplittableRandom random = new SplittableRandom(2048);
    private final Workspace boards;
    private final Workspace copies;

    /** All lanes must hold the board. The first and the last are read. */
    private final int[] lanes;

    // The call under way, with the board before it and the board that it should leave.
    private Supplier<String> call = () -> "load";
    private Direction direction = Direction.UP;
    private Position before;
    private Position expected;

    GameTrial(MergeKernel kernel, int size) {
        this.kernel = kernel;
        this.size = size;
        top = Samples.topExponent(kernel);
        boards = kernel.open(size, 2);
        copies = kernel.open(size, 2);
        lanes = IntStream.of(0, kernel.width() - 1).distinct().toArray();
        before = new Position(size, new byte[size * size]);
        expected = before;
    }

    void play(List<Board> all) {
        try {
            if (size <= SMALL) {
                fill(false);
                fill(true);
                copyFromAnotherKernel();
            }
            for (int i = 0; i < all.size(); i += size <= SMALL ? 1 : 1 + random.nextInt(size / 4)) {
                for (Direction next : size <= SMALL ? List.of(DIRECTIONS) : List.of(DIRECTIONS[random.nextInt(4)])) {
                    turn(all.get(i), next);
                }
            }
        } catch (RuntimeException | Error e) {
            throw e instanceof Mismatch.Found found ? found : wrong("threw " + e, null);
        }
    }

    /** Fills an empty board from its last cell to its first, which takes every index once. */
    private void fill(boolean byIndex) {
        load(Board.of(new long[size][size]));
        for (int index = size * size - 1; index >= 0; index--) {
            place(0, byIndex, index, index);
            checkCounts(0);
        }
    }

    private void copyFromAnotherKernel() {
        Workspace stranger = Kernels.named("flag").open(size, 1);
        stranger.load(0, List.of(expected.board()));
        expect(() -> "copy from another kernel", expected);
        copies.copy(size, stranger, 0, 1);
        checkBoard(copies, 1);
    }

    /** The last move shows whether the calls before it kept up the kernel's own notes on the board. */
    private void turn(Board board, Direction next) {
        load(board);
        direction = next;
        expect(() -> "tryMove " + Mismatch.word(direction), Rules.move(expected, direction));
        boolean changed = boards.tryMove(size, 0, 1, direction);
        checkBoard(boards, 1);
        checkAnswer("it", changed, !expected.sameAs(before));
        if (!before.isIn(boards, 0, 0)) {
            throw wrong("it changed the source slot", null);
        }
        checkCounts(1);

        int[] empty = emptyCells();
        if (empty.length > 0) {
            int index = random.nextInt(empty.length);
            place(1, random.nextBoolean(), index, empty[index]);
        }

        expect(() -> "copy", expected);
        copies.copy(size, boards, 1, 0);
        boards.load(1, List.of(board)); // a copy that shares memory with its source now goes wrong
        checkBoard(copies, 0);

        if (expected.largest() < Board.faceValue(top)) {
            direction = DIRECTIONS[random.nextInt(4)];
            expect(
                    () -> "moving " + Mismatch.word(direction) + " after a new tile and a copy",
                    Rules.move(expected, direction));
            copies.move(0, 1, direction);
            checkBoard(copies, 1);
        }
    }

    private void load(Board board) {
        expected = Position.of(board);
        expect(() -> "load", expected);
        boards.load(0, List.of(board));
    }

    private void place(int slot, boolean byIndex, int index, int cell) {
        // Large tiles join only their like, so that a fault that needs none is shown without.
        int most = Math.max(Math.min(top, 11), Long.numberOfTrailingZeros(Math.max(expected.largest(), 1)));
        int exponent = 1 + random.nextInt(most);
        long tile = Board.faceValue(exponent);
        if (byIndex) {
            expect(() -> "placeInEmpty of " + tile + " at index " + index, expected.with(cell, exponent));
            boards.placeInEmpty(size, slot, index, tile);
        } else {
            expect(
                    () -> "place of " + tile + " at row " + cell / size + ", column " + cell % size,
                    expected.with(cell, exponent));
            boards.place(size, slot, cell / size, cell % size, tile);
        }
        checkBoard(boards, slot);
    }

    private void expect(Supplier<String> nextCall, Position after) {
        call = nextCall;
        before = expected;
        expected = after;
    }

    private int[] emptyCells() {
        byte[] cells = expected.cells;
        return IntStream.range(0, cells.length).filter(cell -> cells[cell] == 0).toArray();
    }

    private void checkBoard(Workspace holder, int slot) {
        for (int lane : lanes) {
            if (!expected.isIn(holder, slot, lane)) {
                throw wrong("wrong board", Grids.of(size, (row, column) -> holder.tile(slot, lane, row, column)));
            }
        }
        checkAnswer("then largest()", holder.largest(slot), expected.largest());
    }

    private void checkCounts(int slot) {
        int empty = 0;
        long points = 0;
        for (byte exponent : expected.cells) {
            empty += exponent == 0 ? 1 : 0;
            points += Board.faceValue(exponent) * (exponent - 1);
        }
        checkAnswer("then emptyCells()", boards.emptyCells(size, slot), empty);
        checkAnswer("then points()", boards.points(size, slot), points);
    }

    private void checkAnswer(String source, Object given, Object right) {
        if (!given.equals(right)) {
            throw wrong(source + " gave " + given + ", not " + right, null);
        }
    }

    private Mismatch.Found wrong(String fault, long @Nullable [][] actual) {
        return new Mismatch(
                        kernel.name() + ", " + call.get() + ": " + fault,
                        before.board(),
                        direction,
                        expected.grid(),
                        actual)
                .found();
    }
}
