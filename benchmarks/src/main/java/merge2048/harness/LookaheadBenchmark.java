package merge2048.harness;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.board.Workload;
import merge2048.check.Rules;
import merge2048.input.Choices;
import merge2048.kernel.Game;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * One operation is one node of a player that looks ahead through {@link Game}: it copies a position, moves, and rates the result
 * if the move changed the board. The player looks two moves ahead, with a new tile between them. Every kernel meets the same
 * positions, which come from random play.
 */
@OutputTimeUnit(NANOSECONDS)
public class LookaheadBenchmark extends WarmBenchmark {
    private static final Direction[] DIRECTIONS = Direction.values();
    private static final int NODES_PER_POSITION = 4 + 4 * 4;
    private static final long NO_MOVE = -1;
    private static final int POSITIONS_TO_CHECK = 8;

    @Param("4")
    int size;

    /** {@code cells}, {@code score} or {@code empty}. */
    @Param("cells")
    String rating;

    private Rating rater;
    private SplittableRandom random;
    Game[] positions;
    private int next;
    private Game afterOne;
    private Game afterTwo;

    @Setup
    public void setUp() throws IOException {
        rater = Choices.pick("rating", rating, Rating.values());
        random = new SplittableRandom(seed);
        Game game = new Game(new UnlockedKernel(assignment("played", size, 0).code(kernel)), size);
        positions = playPositions(game);
        afterOne = game.copy();
        afterTwo = game.copy();
    }

    /**
     * Takes positions as {@link Workload#PLAYED} does. The timed kernel plays them itself, so that each lies as a game leaves
     * it, and so that the JIT sees no other kernel behind {@link Game}.
     */
    private Game[] playPositions(Game game) {
        play(game, size * size); // past the nearly empty opening
        List<Game> played = new ArrayList<>();
        int count = Boards.usualCount(size, 4); // each position gives 2^4 more
        while (played.size() < count) {
            play(game, size);
            played.add(game.copy());
        }
        Collections.shuffle(played, new Random(seed)); // a slow kernel may not reach the end
        return played.toArray(Game[]::new);
    }

    private void play(Game game, int turns) {
        for (int turn = 0; turn < turns; turn++) {
            if (game.isOver()) {
                game.clear();
                game.placeRandom(random);
            } else if (game.move(DIRECTIONS[random.nextInt(4)])) {
                game.placeRandom(random);
            }
        }
    }

    @Benchmark
    @OperationsPerInvocation(NODES_PER_POSITION)
    public long node() {
        long ratings = 0;
        for (int i = 0; i < repeats; i++) {
            ratings += lookAhead(positions[next]);
            next = next + 1 == positions.length ? 0 : next + 1;
        }
        return ratings;
    }

    private long lookAhead(Game position) {
        long ratings = 0;
        for (Direction one : DIRECTIONS) {
            long rated = visit(position, one, afterOne);
            if (rated != NO_MOVE) {
                afterOne.placeRandom(random);
            }
            ratings += rated;
            for (Direction two : DIRECTIONS) {
                ratings += visit(afterOne, two, afterTwo);
            }
        }
        return ratings;
    }

    private long visit(Game position, Direction direction, Game after) {
        after.copyFrom(position);
        return after.move(direction) ? rater.of(after, size) : NO_MOVE;
    }

    /** Goes on with the timed games, and holds each node to the rules. */
    @Override
    void check() {
        for (int i = 0; i < POSITIONS_TO_CHECK; i++) {
            for (Direction direction : DIRECTIONS) {
                if (checkNode(positions[i], direction, afterOne)) {
                    afterOne.placeRandom(random);
                }
                checkNode(afterOne, DIRECTIONS[random.nextInt(4)], afterTwo);
            }
        }
    }

    /** Returns whether the move changed the board. */
    private boolean checkNode(Game position, Direction direction, Game after) {
        Board before = position.board();
        Board expected = Rules.move(before, direction);
        boolean changed = visit(position, direction, after) != NO_MOVE;
        Facts right = new Facts(expected, !expected.equals(before), points(expected) - points(before), empty(expected));
        Facts given = new Facts(after.board(), changed, after.score() - position.score(), after.emptyCells());
        if (!given.equals(right)) {
            throw TimedKernel.wentWrong("# moving " + direction + "\n" + before + given);
        }
        return changed;
    }

    /** All that a player can read from a node. */
    private record Facts(Board board, boolean changed, long scored, long emptyCells) {
        @Override
        public String toString() {
            return "# gave changed: " + changed + ", scored: " + scored + ", empty cells: " + emptyCells + "\n" + board;
        }
    }

    /** A merge raises this by its score. */
    private long points(Board board) {
        return cells(board).map(tile -> tile * Long.numberOfTrailingZeros(tile)).sum();
    }

    private long empty(Board board) {
        return cells(board).filter(tile -> tile == 0).count();
    }

    private LongStream cells(Board board) {
        return IntStream.range(0, size * size).mapToLong(cell -> board.tile(cell / size, cell % size));
    }
}
