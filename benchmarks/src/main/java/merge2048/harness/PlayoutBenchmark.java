package merge2048.harness;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.util.SplittableRandom;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.check.Rules;
import merge2048.kernel.Game;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * One operation is one attempted move of a random game, as in a Monte Carlo player: with the new tile, the test for the end
 * of the game, and then its score and a new start. Every kernel plays the very same games.
 */
@OutputTimeUnit(NANOSECONDS)
public class PlayoutBenchmark extends WarmBenchmark {
    private static final Direction[] DIRECTIONS = Direction.values();
    private static final int MOVES_TO_CHECK = 100;

    @Param("4")
    int size;

    Game game;
    private SplittableRandom random;
    private long totalScore;

    @Setup
    public void setUp() throws IOException {
        game = new Game(new UnlockedKernel(assignment("played", size, 0).code(kernel)), size);
        random = new SplittableRandom(seed);
        restart();
    }

    @Benchmark
    public long step() {
        for (int i = 0; i < repeats; i++) {
            if (game.move(DIRECTIONS[random.nextInt(4)])) {
                finishTurn();
            }
        }
        return totalScore;
    }

    private void finishTurn() {
        game.placeRandom(random);
        if (game.isOver()) {
            totalScore += game.score();
            restart();
        }
    }

    private void restart() {
        game.clear();
        for (int tiles = Math.min(2, size * size); tiles > 0; tiles--) {
            game.placeRandom(random);
        }
    }

    /** Goes on with the timed game, and holds each move to the rules. */
    @Override
    void check() {
        for (int move = 0; move < MOVES_TO_CHECK; move++) {
            Board before = game.board();
            Direction direction = DIRECTIONS[random.nextInt(4)];
            Board expected = Rules.move(before, direction);
            boolean changed = game.move(direction);
            if (!game.board().equals(expected) || changed == expected.equals(before)) {
                throw TimedKernel.wentWrong("# moving " + direction + "\n" + before + "# gave\n" + game.board());
            }
            if (changed) {
                finishTurn();
            }
        }
    }
}
