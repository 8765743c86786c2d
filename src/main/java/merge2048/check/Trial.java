package merge2048.check;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;

/**
 * Plays boards of one size on a kernel and by the rules, and compares whole boards after every move. The first
 * difference, or anything that the kernel throws, ends the trial with a {@link Mismatch.Found}.
 */
final class Trial {
    private static final Direction[] DIRECTIONS = Direction.values();
    private static final int SLOTS = 3;

    private final MergeKernel kernel;
    private final int size;
    private final int width;
    private final Workspace boards;
    private final Position[][] expected;
    private final SplittableRandom random = new SplittableRandom(2048);

    /** The latest move, for each lane. */
    private final Direction[] directions;

    /** How many lanes were loaded with a board of their own. The others repeat those. */
    private int loaded;

    /** A trial for boards of the size of this one. */
    Trial(MergeKernel kernel, Board first) {
        this.kernel = kernel;
        size = first.size();
        width = kernel.width();
        expected = new Position[SLOTS][width];
        directions = new Direction[width];
        try {
            boards = kernel.open(size, SLOTS);
        } catch (RuntimeException | Error e) {
            throw Mismatch.ofMove(kernel, "open threw " + e, first, Direction.UP, null)
                    .found();
        }
    }

    /** One move of one board, from slot 0 or 1 to the next. */
    void playOne(Board board, Direction direction, int from) {
        load(from, List.of(board));
        move(from, direction);
        checkSource(from, width);
    }

    /** Each direction on each board. */
    void playOnce(List<Board> all) {
        for (int first = 0; first < all.size(); first += width) {
            load(0, all.subList(first, Math.min(first + width, all.size())));
            for (Direction direction : DIRECTIONS) {
                move(0, direction);
            }
        }
    }

    /** Each direction, then a direction per lane; each followed by a second move, which starts from the kernel's own. */
    void playTwice(List<Board> all) {
        if (width > 1 && !all.isEmpty()) { // as a search starts
            load(0, all.subList(0, 1));
            moveEach(0);
        }
        for (int first = 0; first < all.size(); first += width) {
            List<Board> batch = all.subList(first, Math.min(first + width, all.size()));
            boolean twice = true;
            for (Board board : batch) {
                twice &= kernel.refusal(board, 2).isEmpty();
            }
            load(0, batch);
            for (Direction direction : DIRECTIONS) {
                move(0, direction);
                if (twice) {
                    move(1, DIRECTIONS[random.nextInt(4)]);
                }
            }
            if (twice) {
                checkSource(1, loaded);
            }
            if (width > 1) {
                moveEach(0);
            }
            if (width > 1 && twice) { // each lane now holds a board of its own
                moveEach(1);
                move(1, DIRECTIONS[random.nextInt(4)], width);
            }
            checkSource(0, width);
        }
    }

    private void load(int slot, List<Board> batch) {
        loaded = batch.size();
        for (int lane = 0; lane < width; lane++) {
            expected[slot][lane] = lane < loaded ? Position.of(batch.get(lane)) : expected[slot][lane - loaded];
        }
        try {
            boards.load(slot, batch);
        } catch (RuntimeException | Error e) {
            throw Mismatch.ofMove(kernel, "load threw " + e, batch.get(0), Direction.UP, null)
                    .found();
        }
    }

    private void move(int from, Direction direction) {
        move(from, direction, loaded);
    }

    /** Lanes that repeat others need not be read after every move. */
    private void move(int from, Direction direction, int lanesToRead) {
        Arrays.fill(directions, direction);
        compare(from, false, lanesToRead);
    }

    private void moveEach(int from) {
        for (int lane = 0; lane < width; lane++) {
            directions[lane] = DIRECTIONS[random.nextInt(4)];
        }
        compare(from, true, width);
    }

    private void compare(int from, boolean each, int lanesToRead) {
        int to = from + 1;
        long largest = 0;
        for (int lane = 0; lane < width; lane++) {
            if (lane < lanesToRead) {
                expected[to][lane] = Rules.move(expected[from][lane], directions[lane]);
                largest = Math.max(largest, expected[to][lane].largest());
            } else {
                expected[to][lane] = expected[to][lane - loaded];
            }
        }
        int lane = 0;
        try {
            if (each) {
                boards.moveEach(from, to, directions.clone());
            } else {
                boards.move(from, to, directions[0]);
            }
            for (; lane < lanesToRead; lane++) {
                if (!expected[to][lane].isIn(boards, to, lane)) {
                    throw wrong("wrong board", from, lane);
                }
            }
            lane = 0;
            checkSummaries(from, largest);
        } catch (RuntimeException | Error e) {
            throw thrown(e, from, lane);
        }
    }

    /** The two summaries of a move's result that searches rely on. */
    private void checkSummaries(int from, long largest) {
        int to = from + 1;
        if (boards.largest(to) != largest) {
            throw wrong("largest() gave " + boards.largest(to) + ", not " + largest, from, 0);
        }
        int lane = random.nextInt(width);
        int halvings = Arrays.hashCode(expected[to][lane].cells) & 3; // not by chance, so that a replay asks the same
        long least = Math.max(expected[to][lane].largest() >> halvings, 2);
        long total = Long.highestOneBit(expected[to][lane].mass(least));
        if (total != 0 && !boards.mayTotal(to, least, total)) {
            throw wrong("mayTotal(" + least + ", " + total + ") is false", from, lane);
        }
    }

    /** Once after all moves from a slot is enough: a board that is spoilt sooner spoils the later moves. */
    private void checkSource(int from, int lanesToRead) {
        int lane = 0;
        try {
            for (; lane < lanesToRead; lane++) {
                if (!expected[from][lane].isIn(boards, from, lane)) {
                    throw wrong("it changed the source slot", from, lane);
                }
            }
        } catch (RuntimeException | Error e) {
            throw thrown(e, from, lane);
        }
    }

    private Mismatch.Found wrong(String fault, int from, int lane) {
        long[][] actual = Grids.of(size, (row, column) -> boards.tile(from + 1, lane, row, column));
        return Mismatch.ofMove(kernel, fault, expected[from][lane].board(), directions[lane], actual)
                .found();
    }

    private Mismatch.Found thrown(Throwable e, int from, int lane) {
        return e instanceof Mismatch.Found found
                ? found
                : Mismatch.ofMove(kernel, "threw " + e, expected[from][lane].board(), directions[lane], null)
                        .found();
    }
}
