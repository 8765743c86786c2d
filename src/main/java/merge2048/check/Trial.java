package merge2048.check;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;

/** Plays batches of one size on a kernel and by the rules, and compares every lane after every move. */
final class Trial {
    private static final Direction[] DIRECTIONS = Direction.values();
    private static final int SLOTS = 3;

    private record Move(Board board, Direction direction) {}

    private final MergeKernel kernel;
    private final int size;
    private final int width;
    private final Workspace boards;
    private final Board[][] expected;
    private final Random random = new Random(2048);

    Trial(MergeKernel kernel, int size) {
        this.kernel = kernel;
        this.size = size;
        width = kernel.width();
        boards = kernel.open(size, SLOTS);
        expected = new Board[SLOTS][width];
    }

    /** Each direction, then a direction per lane; each followed by a second move, which starts from the kernel's own. */
    Optional<Mismatch> play(List<Board> batch) {
        boolean twice =
                batch.stream().allMatch(board -> kernel.refusal(board, 2).isEmpty());
        Optional<Mismatch> wrong = load(batch);
        for (int round = 0; round < (width == 1 ? 4 : 6) && wrong.isEmpty(); round++) {
            wrong = round < 4 ? move(0, DIRECTIONS[round]) : moveEach(0);
            if (twice && wrong.isEmpty()) {
                wrong = round % 2 == 0 || width == 1 ? move(1, DIRECTIONS[random.nextInt(4)]) : moveEach(1);
            }
        }
        return wrong;
    }

    /** One move of one board. */
    Optional<Mismatch> play(Board board, Direction direction) {
        return load(List.of(board)).or(() -> move(0, direction));
    }

    private Optional<Mismatch> load(List<Board> batch) {
        Arrays.setAll(expected[0], lane -> batch.get(lane % batch.size()));
        try {
            boards.load(0, batch);
            return Optional.empty();
        } catch (RuntimeException | Error e) {
            return Optional.of(new Mismatch(kernel.name(), "load threw " + e, batch.get(0), Direction.UP, null));
        }
    }

    private Optional<Mismatch> move(int from, Direction direction) {
        Direction[] directions = new Direction[width];
        Arrays.fill(directions, direction);
        return compare(from, directions, () -> boards.move(from, from + 1, direction));
    }

    private Optional<Mismatch> moveEach(int from) {
        Direction[] directions = new Direction[width];
        Arrays.setAll(directions, lane -> DIRECTIONS[random.nextInt(4)]);
        return compare(from, directions, () -> boards.moveEach(from, from + 1, directions.clone()));
    }

    private Optional<Mismatch> compare(int from, Direction[] directions, Runnable move) {
        Map<Move, Board> known = new HashMap<>();
        Arrays.setAll(
                expected[from + 1],
                lane -> known.computeIfAbsent(
                        new Move(expected[from][lane], directions[lane]), m -> Rules.move(m.board, m.direction)));
        int lane = 0;
        String fault;
        long[][] actual = null;
        try {
            move.run();
            do {
                fault = !holds(from + 1, lane) ? "wrong board" : !holds(from, lane) ? "it changed the source slot" : "";
            } while (fault.isEmpty() && ++lane < width);
            if (fault.isEmpty()) {
                lane = 0;
                fault = faultOfTotals(from + 1);
            }
            if (fault.isEmpty()) {
                return Optional.empty();
            }
            int wrongLane = lane;
            actual = Grids.of(size, (row, column) -> boards.tile(from + 1, wrongLane, row, column));
        } catch (RuntimeException | Error e) {
            fault = "threw " + e;
        }
        return Optional.of(new Mismatch(kernel.name(), fault, expected[from][lane], directions[lane], actual));
    }

    private boolean holds(int slot, int lane) {
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (boards.tile(slot, lane, row, column) != expected[slot][lane].tile(row, column)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** What is wrong with the two summaries that searches rely on, or nothing. */
    private String faultOfTotals(int slot) {
        long largest = 0;
        for (Board board : expected[slot]) {
            largest = Math.max(largest, board.largest());
        }
        if (boards.largest(slot) != largest) {
            return "largest() gave " + boards.largest(slot) + ", not " + largest;
        }
        // A board with this ceiling has enough tiles, from ceiling / 2^moves up, to add up to it.
        int moves = random.nextInt(4);
        long total = expected[slot][random.nextInt(width)].ceiling(moves);
        long least = Math.max(total >> moves, 2);
        return total == 0 || boards.mayTotal(slot, least, total)
                ? ""
                : "mayTotal(" + least + ", " + total + ") is false";
    }
}
